// The solver on levels with conditions, loose things, emitters and attacks.
#include "solver/bystanders.hpp"
#include "solver/drawn.hpp"
#include "solver/reasons.hpp"

namespace coop {
namespace {

Verdict verdict_on(const Level& level) { return solve(level, {.budget = 20'000}).verdict; }

TEST(SolverParts, AWallThatGoesIsNoProofUnlessNothingCanTakeItAway) {
    const auto behind = [](const std::string& condition, const std::string& coin) {
        return drawn(
            "goal = 'exit'\nlegend.x = { type = 'wall', " + condition + " }\nlegend.s = { type = 'coin'" + coin + " }",
            {"s..@.x.E"});
    };
    EXPECT_TRUE(is_solved(behind("until = 1", "")));
    EXPECT_TRUE(is_solved(behind("blink = [100, 40]", "")));
    EXPECT_TRUE(is_solved(behind("unless = 'blue'", ", sets = 'blue'")));
    EXPECT_EQ(verdict_on(behind("unless = 'blue'", "")), Verdict::Impossible);
}

TEST(SolverParts, AGateOpensByWhatSetsItsColourOrABallOnAPlate) {
    EXPECT_TRUE(
        is_solved(drawn("goal = 'exit'\nlegend.s = { type = 'heart', sets = 'blue' }\n"
                        "legend.G = { type = 'gate', color = 'blue' }",
                        {"s....@.G.E"})));
    EXPECT_TRUE(
        is_solved(drawn("goal = 'exit'\nlegend.p = { type = 'switch', color = 'blue', hold = true }\n"
                        "legend.G = { type = 'gate', color = 'blue' }\n"
                        "legend.b = { type = 'ball', vx = 1, vy = 0 }",
                        {"@.G.E", "#####", "b...p"})));
}

TEST(SolverParts, ABridgeAndAnExitAreBroughtIn) {
    EXPECT_TRUE(
        is_solved(drawn("mode = 'platform'\ngoal = 'exit'\nedges = 'pit'\n"
                        "legend.s = { type = 'coin', sets = 'blue' }\n"
                        "legend.x = { type = 'wall', while = 'blue' }",
                        {"....................", "s..@...............E", "#####xxxxxxxxxxxxx##"})));
    EXPECT_TRUE(is_solved(drawn("goal = 'exit'\nlegend.E = { type = 'exit', after = 2 }", {"o.o..@.E"})));
}

TEST(SolverParts, TimedSpikesAndATurretAreWaitedFor) {
    EXPECT_TRUE(
        is_solved(drawn("goal = 'exit'\nlegend.x = { type = 'spikes', blink = [90, 30] }\n"
                        "legend.y = { type = 'spikes', blink = [90, 30], phase = 60 }",
                        {"@.x..y..x.E"})));
    EXPECT_TRUE(
        is_solved(drawn("goal = 'exit'\nlegend.t = { type = 'wall', emit = { thing = { type = 'ball', "
                        "breaks = true }, every = 30, angle = 90 } }",
                        {"###t##t###", "@........E"})));
}

TEST(SolverParts, ALooseCoinIsCaughtWhereItComesOut) {
    const std::string head = "mode = 'platform'\nlegend.l = { type = 'coin', gravity = 0.3 }";
    EXPECT_TRUE(is_solved(drawn(head, {"....l", ".....", ".....", ".....", ".....", ".....", ".....", "@...."})));
    EXPECT_EQ(verdict_on(drawn(head, {"..#.l", "@.#.."})), Verdict::Impossible);
}

TEST(SolverParts, NoGoalAsksForWhatIsOptional) {
    const std::string legend =
        "legend.x = { type = 'coin', until = 9 }\nlegend.y = { type = 'chick', blink = [5, 5] }\n"
        "legend.z = { type = 'fox', unless = 'blue' }\n";
    const Level coins = drawn(legend, {"@.o#xyz"});
    EXPECT_EQ(solve(coins, {.all = true}).verdict, Verdict::Won);
    EXPECT_TRUE(is_solved(drawn("goal = 'beat'\nphysics.dash = 10\n" + legend, {"@...F#xyz"})));
}

TEST(SolverParts, AScoreIsEarnedFromBumpersFountainsAndBales) {
    const std::string head = "goal = 'score'\ntarget = 12\n";
    EXPECT_TRUE(is_solved(drawn(head + "legend.B = { type = 'bumper', value = 2 }", {".....", "@...B", "....."})));
    EXPECT_TRUE(is_solved(drawn(head + "mode = 'platform'\nlegend.f = { type = 'wall', emit = { thing = { type = "
                                       "'coin', gravity = 0.3 }, every = 40, count = 2, spread = 40, speed = 6 } }",
                                {"............", "............", "@...........", "########f###"})));
    EXPECT_TRUE(is_solved(drawn(head + "physics.dash = 10\nlegend.b = { type = 'bale', emit = { thing = { type = "
                                       "'coin', drag = 0.9 }, count = 7, spread = 360 } }",
                                {".........", "@..b...b.", "........."})));
}

TEST(SolverParts, ATargetBeyondAllThatCanBeHadIsImpossible) {
    const auto with_target = [](int target) {
        return drawn("goal = 'score'\ntarget = " + std::to_string(target) +
                         "\nlegend.x = { type = 'coin', emit = { thing = { type = 'coin', drag = 0.8 }, count = 2 } }",
                     {"@.x.#o"});
    };
    EXPECT_TRUE(is_solved(with_target(3)));
    const Solution solution = solve(with_target(4));
    EXPECT_EQ(solution.reason, no_win::short_of_target);
    EXPECT_EQ(solution.missed.size(), 1U);
}

TEST(SolverParts, AnArmouredBossIsHitAsItRests) {
    const std::string boss =
        "goal = 'beat'\nlegend.F = { type = 'fox', hits = 3, armoured = true, range = 600, attacks = ["
        "{ do = 'charge', speed = 7 }, { do = 'leap' }, { do = 'throw', from_hit = 1, emit = { thing = { type = "
        "'ball', breaks = true }, count = 3, spread = 40, aim = true } }] }\n";
    for (const char* skill : {"physics.dash = 10", "mode = 'platform'", "mode = 'fly'"}) {
        EXPECT_TRUE(is_solved(drawn(boss + skill, {"................", "................", "................",
                                                   "................", ".@...........F.."})))
            << skill;
    }
}

TEST(SolverParts, NothingIsSpentOnCoinsThatNothingAsksFor) {
    const std::string fountain =
        "legend.f = { type = 'wall', emit = { thing = 'coin', every = 1, count = 20, "
        "spread = 360 } }\n";
    const Solution with = solve(drawn("goal = 'exit'\n" + fountain, {"....f....", "@.......E"}));
    EXPECT_EQ(with.verdict, Verdict::Won);
    EXPECT_EQ(with.steps, solve(drawn("goal = 'exit'", {"....#....", "@.......E"})).steps);
    EXPECT_FALSE(solving::without_bystanders(drawn("goal = 'score'\ntarget = 5\n" + fountain, {"@.f"}), {}, false));
}

TEST(SolverParts, AHeapOfWindsCountsAsTheFewThatMatter) {
    const Level level = drawn(
        "things = [{ type = 'chicken', x = 0, y = 0 }, { type = 'coin', x = 300, y = 0 },"
        "{ type = 'wind', x = 0, y = 0, w = 400, h = 99 },"
        "{ type = 'wind', x = 9, y = 0, facing = 'down' },"
        "{ type = 'wind', x = 0, y = 0, repeat = 200, step = [1, 0] }]");
    EXPECT_EQ(solving::without_bystanders(level, {}, false).value().count(Kind::Wind), 2U);
    EXPECT_TRUE(is_solved(level));
}

TEST(SolverParts, KeysToTryFirstMustWinUnhurt) {
    const std::vector<KeyRun> right{{key::right, 600}};
    const Solution known = solve(drawn("", {"@.......o"}), {.budget = 1, .try_first = right});
    EXPECT_TRUE(known.needed_no_search);
    EXPECT_TRUE(wins_unhurt(drawn("", {"@.......o"}), known));
    const Level changed = drawn("", {"@..^..o", "......."});
    const Solution searched = solve(changed, {.try_first = right});
    EXPECT_FALSE(searched.needed_no_search);
    EXPECT_TRUE(wins_unhurt(changed, searched));
}

}  // namespace
}  // namespace coop
