// Earning a score, leaving out bystanders, and what the solver says when it gives up.
#include <gmock/gmock.h>

#include "solver/drawn.hpp"
#include "solver/reasons.hpp"

namespace coop {
namespace {

TEST(Earning, TakesCoinsToOpenAGate) {
    const char *coins = "o...o...o...o...o...#..", *bare = "....................#..";
    const Level level = drawn("goal = 'exit'\nlegend.X = { type = 'gate', score = 20 }",
                              {coins, bare, coins, "..........@.........X.E", coins, bare, coins});
    EXPECT_TRUE(wins_unhurt(level, solve(level, {.budget = 200'000})));
}

TEST(Earning, TakesCoinsToBringInAFoxThatPaysForAGate) {
    const Level level = drawn(
        "goal = 'exit'\nphysics.dash = 10\nlegend.X = { type = 'gate', score = 7 }\n"
        "legend.f = { type = 'fox', after = 2, value = 5, speed = 0 }",
        {"o.............#..", "....@.........X.E", "o..........f..#.."});
    EXPECT_TRUE(wins_unhurt(level, solve(level, {.budget = 500'000})));
}

TEST(Earning, StopsShortOfAScoreThatShutsTheWay) {
    const Level level = drawn(
        "goal = 'exit'\nlegend.X = { type = 'gate', score = 2 }\n"
        "legend.Y = { type = 'gate', score = 3, open = true }",
        {"o..o..o..o..####", "............####", ".....@......XY.E"});
    EXPECT_TRUE(wins_unhurt(level, solve(level, {.budget = 200'000})));
}

TEST(Bystanders, HarmlessBallsCostNothing) {
    const Level plain = drawn("", {"@.......o", "..####...", "o.......o"});
    Level crowded = plain;
    for (int n = 0; n < 300; ++n) {
        Thing ball = default_thing(Kind::Ball, plain.tile);
        ball.box = {px(8) * (n % 30), px(3) * (n / 30), px(2), px(2)};
        ball.harmless = 1;
        crowded.things.push_back(ball);
    }
    prepare(crowded);
    const Solution solution = solve(crowded);
    EXPECT_TRUE(wins_unhurt(crowded, solution));
    EXPECT_EQ(solution.steps, solve(plain).steps);
}

TEST(GivingUp, NamesOneGateOfTheBlockThatItNeverPassed) {
    const Level level = drawn(
        "goal = 'exit'\nlegend.X = { type = 'gate', score = 5 }\n"
        "legend.Y = { type = 'gate', score = 1 }",
        {"@o.Y..X.E", "...Y..X.."});
    const Solution solution = solve(level, {.budget = 300'000});
    std::vector<int> scores;
    for (const Missed missed : solution.missed) {
        if (level.kind_of(missed.id) == Kind::Gate) scores.push_back(level.things[missed.id].score);
    }
    EXPECT_THAT(scores, testing::ElementsAre(5));
}

TEST(GivingUp, SaysWhenOnlyALostLifeWins) {
    // The key is at the foot of a shaft that is too deep to jump out of.
    const auto shaft = [](const char* head) {
        return drawn(head, {"####.###", "ED.@...#", "#####.##", "#####.##", "#####.##", "#####.##", "#####.##",
                            "#^..k.##", "########"});
    };
    const Solution solution = solve(shaft("mode = 'platform'\ngoal = 'exit'"), {.budget = 10'000'000});
    EXPECT_EQ(solution.verdict, Verdict::GaveUp);
    EXPECT_EQ(solution.reason, no_win::costs_a_life);
    EXPECT_NE(solve(shaft("mode = 'platform'\ngoal = 'exit'\nlives = 1"), {.budget = 3'000'000}).reason,
              no_win::costs_a_life);
}

TEST(EggRest, ABossIsBeatenAndRecoilFlownAtItsRate) {
    EXPECT_TRUE(
        is_solved(drawn("mode = 'fly'\ngoal = 'beat'\nphysics.egg_rest = 70\n"
                        "legend.f = { type = 'fox', hits = 3, speed = 0 }",
                        {".........", "@.......f", "........."})));
    EXPECT_TRUE(is_solved(drawn("mode = 'fly'\nphysics = { thrust = 0, recoil = 2, egg_rest = 12 }",
                                {".........", "@.......o", "........."})));
}

}  // namespace
}  // namespace coop
