#include "solver/drawn.hpp"

namespace coop {
namespace {

const std::string flying = "mode = 'fly'\n", dashing = "physics.dash = 12\n", jumping = "mode = 'platform'\n";
const std::string starts_open = "legend.Q = { type = 'gate', open = true }\n";

std::string timed_switch(int ticks) { return "legend.t = { type = 'switch', time = " + std::to_string(ticks) + " }\n"; }

TEST(SolvingAll, GoesRoundAnOpenExit) {
    EXPECT_TRUE(is_solved_with_all(drawn("goal = 'exit'", {"@.E.c.o", "......."})));
}

TEST(SolvingAll, LeavesWhatEndsTheGameTillLast) {
    EXPECT_TRUE(is_solved_with_all(drawn("", {"@.o.o.....c", "..........."})));
    EXPECT_TRUE(is_solved_with_all(drawn(dashing + "goal = 'beat'", {"@..F......o", "..........c"})));
}

TEST(SolvingAll, NamesAChickThatItGaveUpOn) {
    const Level level = drawn(jumping + "edges = 'pit'", {"o.@................c", "####...............#"});
    const Solution solution = solve(level, {.budget = 100'000, .all = true});
    EXPECT_EQ(solution.verdict, Verdict::GaveUp);
    EXPECT_EQ(std::ranges::count(solution.missed, level.first(Kind::Chick), &Missed::id), 1);
}

TEST(SolvingSwitches, FlipsOneColourOnAndOffAgain) {
    EXPECT_TRUE(is_solved(drawn(starts_open, {"/..#../#...", "@..G...Q..o"})));
    EXPECT_TRUE(is_solved(drawn(starts_open, {"@../..Q.o"})));
}

TEST(SolvingSwitches, UsesTheTimedSwitchThatIsNearEnough) {
    const Level level = drawn(timed_switch(40), {"@t..............#..", "................G.o", "............t...#.."});
    EXPECT_TRUE(wins_unhurt(level, solve(level, {.budget = 20'000})));
}

TEST(SolvingSwitches, DashesToBeatATimer) {
    EXPECT_TRUE(is_solved(drawn(dashing + timed_switch(50), {"@t.........G.o"})));
}

TEST(SolvingSwitches, CrossesABridgeThatASwitchMakes) {
    EXPECT_TRUE(is_solved(drawn(jumping + "edges = 'pit'\n" + starts_open + timed_switch(200),
                                {"...................", "t..@..............o", "#####QQQQQQQQQQQQ##"})));
}

TEST(SolvingSkills, FlapsAndGlidesOverAPit) {
    for (const char* skill : {"physics.flaps = 3", "physics.glide = 0.5"})
        EXPECT_TRUE(is_solved(
            drawn(jumping + "edges = 'pit'\n" + skill, {".", ".", ".", ".", "@............o", "##..........##"})))
            << skill;
}

TEST(SolvingSkills, FliesByRecoilAlone) {
    EXPECT_TRUE(
        is_solved(drawn(flying + "physics = { recoil = 3, thrust = 0 }", {"@...#....o", "....#.....", ".........."})));
}

TEST(SolvingSkills, ForcesAHeadWindOnlyWithASkill) {
    const std::string gale = "legend.W = { type = 'wind', facing = 'left', power = 6 }\n";
    EXPECT_TRUE(is_solved(drawn(dashing + gale, {"@..W..o"})));
    EXPECT_TRUE(is_solved(drawn(flying + "physics.recoil = 4\n" + gale, {"@..WWW..o"})));
    EXPECT_EQ(solve(drawn(gale, {"@..W..o"}), {.budget = 50'000}).verdict, Verdict::GaveUp);
}

TEST(SolvingThings, ShootsThroughBalesAndWaitsForACrumble) {
    EXPECT_TRUE(is_solved(drawn(flying, {"....##...", "@...&&..o", "....##..."})));
    EXPECT_TRUE(
        is_solved(drawn(jumping + "legend.X = { type = 'crumble', delay = 200 }", {".@.", "#X#", "...", ".o."})));
}

TEST(SolvingThings, SlipsPastASawAndRidesALiftRoundACorner) {
    EXPECT_TRUE(is_solved(drawn("", {"#####.######", "@..!.......o"})));
    EXPECT_TRUE(is_solved(drawn(
        jumping + "edges = 'pit'\nlegend.L = { type = 'lift', w = 64, path = [[320, 0], [320, -160]], wait = 30 }",
        {"...............o", "..............##", ".", ".", ".", "@", "##L"})));
}

TEST(SolvingBosses, BeatsOneInEachModeAndTheFoxThatItBringsIn) {
    for (const std::string& mode : {dashing, flying, jumping}) {
        const std::string boss = mode == jumping ? "fox" : "hawk";
        const std::string keys = "goal = 'beat'\nlegend.f = { type = 'fox', after = 3 }\nlegend.X = { type = '" + boss +
                                 "', w = 64, h = 48, hits = 4, rage = 1.2, value = 1 }";
        EXPECT_TRUE(is_solved_with_all(
            drawn(mode + keys, {"....................", ".", ".", ".", "..c......o", "@.....f........X"})))
            << mode;
    }
}

TEST(SolvingBosses, TakesCoinsToBringInALatecomer) {
    EXPECT_TRUE(
        is_solved(drawn(dashing + "goal = 'beat'\nlegend.f = { type = 'fox', after = 2 }", {"o.o..@.......f"})));
}

TEST(SolvingInTime, KeepsToATimeLimit) {
    EXPECT_TRUE(is_solved(drawn(dashing + "time_limit = 2", {"@..................o"})));
    EXPECT_EQ(solve(drawn("time_limit = 2", {"@..................o"}), {.budget = 50'000}).verdict, Verdict::GaveUp);
}

}  // namespace
}  // namespace coop
