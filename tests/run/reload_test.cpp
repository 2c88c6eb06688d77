#include "run/reload.hpp"

#include "collision/property.hpp"
#include "game/random_parts.hpp"
#include "levels/loading.hpp"
#include "run/timeline.hpp"

namespace coop {
namespace {

constexpr std::string_view busy_yard = R"(goal = 'none'
physics.dash = 10
map = '''
@o/kCF......G
.............
X..........H.
'''
legend.F = { type = 'fox', speed = 0, hits = 3 }
legend.H = { type = 'hawk', range = 999, attacks = [{ do = 'throw', tell = 500, emit = { thing = 'ball' } }] }
legend.X = { type = 'wall', emit = { thing = { type = 'ball', harmless = true }, every = 9, angle = 0 } }
)";

/// The yard with its first `old` replaced.
std::shared_ptr<const Level> yard_with(std::string_view old = "", std::string_view replacement = "") {
    std::string text(busy_yard);
    return std::make_shared<const Level>(level_of(text.replace(text.find(old), old.size(), replacement)));
}

/// The chicken has taken the coin and the key, flipped the switch, passed the checkpoint and hit the fox.
Timeline played_yard(const std::shared_ptr<const Level>& level = yard_with()) {
    Timeline run(level);
    for (int tick = 0; tick < 36; ++tick) run.advance(tick == 28 ? key::right | key::action : key::right);
    return run;
}

/// A train, a fox on the chicken's heels, a relaid trail, and at the end a scattering.
constexpr std::string_view rush_yard = R"(goal = 'endless'
physics.train = 2
map = '''
@aaaZ.............................^.....aE
.bb.....................................b.
'''
legend.a = { type = 'coin', trail = 1 }
legend.b = { type = 'coin', trail = 2 }
legend.Z = { type = 'fox', sleeps = true, range = 40, back = 9 }
)";

TEST(CarryingOver, ARushKeepsItsTrainItsChaseAndItsTrails) {
    std::string text(rush_yard);
    Timeline run(std::make_shared<const Level>(level_of(text)));
    for (int tick = 0; tick < 120; ++tick) run.advance(key::right);
    const Level level = level_of(text.replace(text.find(".bb."), 4, ".bbb"));
    State state = carried_over(run.level(), run.now(), level);
    EXPECT_EQ(state.players[0].train, 3);
    EXPECT_EQ(count_live(level, state), count_live(run.level(), run.now())) << "the new coin's trail is not laid";
    Scratch scratch;
    step(level, state, key::right, scratch);
    EXPECT_EQ(velocity_of(level, state, level.first(Kind::Fox)).x, px(4));
}

TEST(RushReplays, KeepEveryStateExactly) {
    const Level level = level_of(std::string(rush_yard));
    State state = start(level);
    Scratch scratch;
    while (state.tick < 300) {
        step(level, state, key::right, scratch);
        if (state.tick % 10 != 0) continue;
        const LoadedReplay copy =
            parse_replay(format_replay({.level = level, .first = state, .hashes = {{state.tick, hash(state)}}}));
        ASSERT_TRUE(copy.replay) << copy.error;
        EXPECT_EQ(hash(copy.replay->first), hash(state));
        EXPECT_EQ(copy.replay->level.prototypes, level.prototypes);
    }
    EXPECT_FALSE(state.emitted.empty());
}

TEST(CarryingOver, UnchangedThingsKeepTheirStateThoughTheirIdsShift) {
    const Timeline run = played_yard();
    const Level level = *yard_with("\n.............", "\n.o.=.....F..C");
    const State state = carried_over(run.level(), run.now(), level);
    EXPECT_EQ(state.tick, 36);
    EXPECT_EQ(state.score, 1);
    EXPECT_EQ(state.colours_on, 1U);
    EXPECT_EQ(state.coins_left, 1U);
    EXPECT_FALSE(is_live(state, level.first(Kind::Coin)));
    EXPECT_FALSE(is_live(state, level.first(Kind::Gate)));
    EXPECT_EQ(hits_left(level, state, level.first(Kind::Fox)), 2);
    EXPECT_EQ(hits_left(level, state, level.first(Kind::Fox) + 1), 3);
    EXPECT_EQ(state_of(state, level.first(Kind::Hawk)).attacking.ticks_left, 500 - 36);
    EXPECT_EQ(state.emitted.size(), 4U);
    EXPECT_EQ(state.emitted, run.now().emitted);
    EXPECT_EQ(state.players[0].colours, 1U);
    EXPECT_EQ(state.players[0].checkpoint, level.first(Kind::Checkpoint));
    EXPECT_EQ(state.bodies[0], run.now().bodies[0]);
}

TEST(CarryingOver, WhatChangedStartsAfreshAndTakesItsEffectsWithIt) {
    const Timeline run = played_yard();
    const auto after = [&](std::string_view old, std::string_view replacement) {
        return carried_over(run.level(), run.now(), *yard_with(old, replacement));
    };
    EXPECT_EQ(after("/k", ".k").colours_on, 0U);
    EXPECT_EQ(after("/k", "/.").players[0].colours, 0U);
    EXPECT_EQ(after("kC", "k.").players[0].respawn_point, run.level().chicken().box.corner());
    EXPECT_TRUE(after("harmless = true", "harmless = true, w = 9").emitted.empty());
    EXPECT_EQ(after("every = 9", "every = 5").emitted, run.now().emitted);
    EXPECT_EQ(state_of(after("hits = 3", "hits = 4"), run.level().first(Kind::Fox)).count, 0);
    EXPECT_EQ(after("goal", "lives = 5\ngoal").lives, 5);
    EXPECT_EQ(after("goal", "time_limit = 0.5\ngoal").tick, 0);
}

TEST(CarryingOver, AChangeThatDoesNotAffectPlayLeavesTheWholeRun) {
    const std::vector<std::pair<const char*, const char*>> changes{
        {"goal", "# A comment.\nname = 'New'\nhint = 'Go'\nzoom = 2\ncell = 50\ngoal"},
        {"harmless = true", "harmless = true, look = 'hail'"},
        {"\n.............", "\n.?..........."}};
    for (const auto& [old, replacement] : changes) {
        const std::shared_ptr<const Level> level = yard_with(old, replacement);
        Timeline run = played_yard();
        ASSERT_TRUE(plays_alike(run.level(), *level)) << replacement;
        run.take_level(level);
        EXPECT_EQ(run.shared_level(), level);
        EXPECT_EQ(run.first().tick, 0);
        EXPECT_TRUE(run.now() == played_yard(level).now()) << replacement;
    }
    EXPECT_FALSE(plays_alike(*yard_with(), *yard_with("every = 9", "every = 8")));
}

TEST(CarryingOver, ToTheSameLevelChangesNothingInRandomMixesOfTheParts) {
    std::size_t emitted = 0;
    for_random_scenes(150, 25, [&](Dice& dice, const Parts& parts) {
        Game game(random_level_with_parts(dice, parts));
        for (const Keys keys : random_keys(dice, 40)) game.hold(keys);
        if (game.state.status != Status::Playing) return;
        emitted += game.state.emitted.size();
        State& state = game.state;
        std::ranges::fill(state.asleep, 0);
        for (Emitted& each : state.emitted) each.asleep = false;
        EXPECT_TRUE(carried_over(game.level, state, game.level) == state);
    });
    EXPECT_GT(emitted, 100U);
}

}  // namespace
}  // namespace coop
