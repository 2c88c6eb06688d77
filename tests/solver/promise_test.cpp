// The solver's promise, on random levels of every kind and skill.
#include "collision/property.hpp"
#include "game/random_parts.hpp"
#include "solver/drawn.hpp"
#include "solver/facts.hpp"

namespace coop {
namespace {

/// A random level with a goal, and often a barrier right across it, so that proofs have something to work on.
Level random_challenge(Dice& dice, const Parts& parts) {
    Level level = random_level(dice, parts);
    level.goal = dice.among({Goal::Coins, Goal::Exit, Goal::Beat});
    const auto add = [&](Kind kind) { add_random(level, dice, {px(8), px(4)}, kind); };
    add(level.goal == Goal::Coins  ? Kind::Coin
        : level.goal == Goal::Exit ? Kind::Exit
                                   : dice.among({Kind::Fox, Kind::Hawk}));
    level.tuning.egg_rest = dice.among({0, 1, 12});
    level.tuning.diagonal = dice.among({whole, ratio(0.707), Ratio{0}});
    if (dice.one_in(2)) add(Kind::Switch);
    if (dice.one_in(4)) add(Kind::Chick);
    if (!dice.one_in(3)) {
        add(dice.among({Kind::Gate, Kind::Gate, Kind::Bale, Kind::Crumble, Kind::Spikes, Kind::Wall}));
        level.things.back().box = {dice.between(4, 24) * px(8), -px(64), px(8), arena.h + px(128)};
    }
    prepare(level);
    return level;
}

/// The same, with parts on many of its things, and sometimes a score to reach.
Level random_challenge_with_parts(Dice& dice, const Parts& parts) {
    Level level = random_challenge(dice, parts);
    const Style style = random_style(dice);
    if (dice.one_in(3)) {
        level.goal = Goal::Score;
        level.target = dice.between(1, 5);
        add_random(level, dice, style, dice.among({Kind::Coin, Kind::Coin, Kind::Bumper, Kind::Bale}));
    }
    level.endless_lives = dice.one_in(4);
    std::vector<Thing> things = level.things;
    for (Thing& each : things) {
        add_random_parts(level, dice, style, each, true);
        if (each.kind == Kind::Bumper || has(each.kind, Prey)) each.value = dice.between(0, 1);
    }
    level.things = things;
    prepare(level);
    return level;
}

void hold_to_its_promise(Level (*challenge)(Dice&, const Parts&)) {
    int levels = 0, won_at_random = 0, solved = 0, proved = 0;
    for_random_scenes(1000, 12, [&](Dice& dice, const Parts& parts) {
        Game game(challenge(dice, parts));
        for (const Keys keys : random_keys(dice, 600)) game.hold(keys);
        const bool won = game.state.status == Status::Won;
        ++levels;
        won_at_random += won ? 1 : 0;
        for (const bool all : {false, true}) {
            const Solution solution = solve(game.level, {.budget = 4'000, .all = all});
            if (won && (!all || solving::has_taken_all(game.level, game.state)))
                RC_ASSERT(solution.verdict != Verdict::Impossible);
            if (solution.verdict == Verdict::Won) RC_ASSERT(static_cast<bool>(wins_unhurt(game.level, solution, all)));
            solved += solution.verdict == Verdict::Won ? 1 : 0;
            proved += solution.verdict == Verdict::Impossible ? 1 : 0;
        }
    });
    // Neither side may pass by doing nothing.
    EXPECT_GT(won_at_random, levels / 8);
    EXPECT_GT(solved, levels / 4);
    EXPECT_GT(proved, levels / 8);
}

TEST(SolverPromise, NoLevelThatRandomPlayWinsIsCalledImpossibleAndEveryScriptWins) {
    hold_to_its_promise(random_challenge);
}

TEST(SolverPromise, HoldsWithAnyMixOfTheParts) { hold_to_its_promise(random_challenge_with_parts); }

}  // namespace
}  // namespace coop
