#include "solver/drawn.hpp"

namespace coop {
namespace {

const std::string platform = "mode = 'platform'\n", over_a_pit = platform + "edges = 'pit'\n";

Level maze() {
    return drawn("", {"###########", "#@..#...#o#", "##.##.#.#.#", "#k....#.D.#", "#..^..#o###", "###########"});
}

Level too_wide() { return drawn(over_a_pit, {"@..................o", "####...............#"}); }

TEST(Solver, FetchesAKeyForADoor) { EXPECT_TRUE(is_solved(maze())); }

TEST(Solver, LastsOutAJackpotAndFetchesItsChicksOnlyIfAskedForAll) {
    const Level level = drawn("goal = 'jackpot'\ntime_limit = 5", {"c..@..o"});
    const Solution idle = solve(level), all = solve(level, {.all = true});
    ASSERT_EQ(std::tuple(idle.verdict, all.verdict), std::tuple(Verdict::Won, Verdict::Won));
    EXPECT_EQ(idle.keys.size(), 1U);
    EXPECT_EQ(all.route.size(), 301U);
    EXPECT_LT(std::ranges::min(all.route, {}, &Vec::x).x, px(32));
    EXPECT_EQ(solve(drawn("goal = 'jackpot'\ntime_limit = 0.1", {"c..@..o"}), {.all = true}).verdict, Verdict::GaveUp);
}

TEST(Solver, TakesTheShortWayAlongARowOfCoins) {
    // Nearest first would go right to the end and all the way back.
    const Solution solution = solve(drawn("", {"o..@.o.o.o.o.o"}));
    ASSERT_EQ(solution.verdict, Verdict::Won);
    EXPECT_LE(solution.route.size(), (3 + 13) * 32 / 4);
}

TEST(Solver, AWinTooLongToReplayWithTheGridHoldsWithIt) {
    const std::string wall(700, '#'), lane = "@" + std::string(698, '.') + "o";
    const char* w = wall.c_str();
    const Level level = drawn("", {w, w, w, w, w, w, w, w, lane.c_str(), w, w, w, w, w, w, w, w});
    const Solution solution = solve(level);
    EXPECT_GT(solution.route.size() * level.things.size(), 50'000'000U);
    EXPECT_TRUE(wins_unhurt(level, solution));
}

TEST(Solver, ClimbsByASpringAndByPumpingATrampoline) {
    const std::string head = platform + "legend = { X = { type = 'spring', power = 16 } }";
    for (const char* floor : {"@.X....", "@.U...."})
        EXPECT_TRUE(is_solved(drawn(
            head, {".......", "......o", ".....##", ".......", ".......", ".......", ".......", ".......", floor})))
            << floor;
}

TEST(Solver, WaitsForALiftAndRidesIt) {
    EXPECT_TRUE(
        is_solved(drawn(over_a_pit + "things = [{ type = 'lift', x = 480, y = 96, w = 64, h = 16, by = [-416, 0] }]",
                        {"...................", "...................", "@.................E", "##...............##"})));
}

TEST(Solver, TakesTheHighCoinBeforeAOneWayDrop) {
    EXPECT_TRUE(
        is_solved(drawn(platform, {"o............@..", "##############..", "................", "................",
                                   "................", "................", "..............o."})));
}

TEST(Solver, SavesForLastACoinThatCannotBeSurvived) {
    EXPECT_TRUE(is_solved(drawn(over_a_pit, {"o..........@...", "############.##", "############.##", "############.##",
                                             "############.##", "############.##", "############o##"})));
}

TEST(Solver, DropsThroughALedge) { EXPECT_TRUE(is_solved(drawn(platform, {".@.", "---", "...", ".o."}))); }

TEST(Solver, SlipsPastAFoxByANiche) {
    EXPECT_TRUE(is_solved(drawn("", {"######.#########", "@...........F..o", "################"})));
}

TEST(Solver, UsesTeleportersAndWrappedEdges) {
    EXPECT_TRUE(is_solved(drawn("", {"@.T#T.o"})));
    EXPECT_TRUE(is_solved(drawn("edges = 'wrap'", {".@.#.o."})));
}

TEST(Solver, FliesRoundSpikesAndPastAHawk) {
    EXPECT_TRUE(is_solved(drawn(
        "mode = 'fly'", {"@....^.......o", ".....^........", ".....^...H....", "..............", "o....^.......E"})));
}

TEST(Solver, ThreadsAGapOfExactlyItsSizeAtAnOddSpeed) {
    EXPECT_TRUE(
        is_solved(drawn("tile = 24\nphysics = { speed = 3.7, nudge = 0 }\n"
                        "legend = { A = { type = 'chicken', w = 24, h = 24 } }",
                        {"A....", "####.", ".....", ".####", "....o"})));
}

TEST(Solver, PullsACoinOutOfSpikesWithAMagnet) {
    EXPECT_TRUE(is_solved(drawn("", {"........^^^", "M...@...^o^", "........^^^"})));
}

TEST(Solver, EmptySpaceCostsNextToNothing) {
    const Level level = drawn(
        "bounds = { x = -500000, y = -500000, w = 1000000, h = 1000000 }\n"
        "things = [{ type = 'chicken', x = 0, y = 0 }, { type = 'coin', x = 900, y = 300 }]");
    EXPECT_TRUE(wins_unhurt(level, solve(level, {.budget = 100'000})));
}

TEST(Solver, GivesTheSameAnswerEveryTimeWithItsRoute) {
    const Level level = maze();
    const Solution first = solve(level), second = solve(level);
    EXPECT_EQ(first.keys, second.keys);
    EXPECT_EQ(first.steps, second.steps);
    std::size_t ticks = 0;
    for (const KeyRun run : first.keys) ticks += static_cast<std::size_t>(run.ticks);
    ASSERT_EQ(first.route.size(), ticks + 1);
    EXPECT_EQ(first.route.front(), level.chicken().box.corner());
    EXPECT_FALSE(first.reached.empty());
}

TEST(Solver, GivesUpWithinItsBudgetOnWhatItCannotProve) {
    const Level level = too_wide();
    const Solution solution = solve(level, {.budget = 200'000});
    EXPECT_EQ(solution.verdict, Verdict::GaveUp);
    EXPECT_LT(solution.steps, 201'000U);
    ASSERT_EQ(solution.missed.size(), 1U);
    EXPECT_EQ(solution.missed[0].id, level.first(Kind::Coin));
    EXPECT_FALSE(solution.missed[0].proved);
}

TEST(Solver, GivesUpOnAWinThatCostsALifeEvenWithAHeartToSpare) {
    // The only way to the coin is to touch the checkpoint through the wall, be hurt, and return beyond it.
    const Level level = drawn(
        "bounds = { x = 0, y = 0, w = 400, h = 32 }\nthings = ["
        "{ type = 'spikes', x = 0, y = 0 }, { type = 'chicken', x = 50, y = 4 },"
        "{ type = 'heart', x = 80, y = 4 }, { type = 'wall', x = 120, y = 0, w = 8, h = 32 },"
        "{ type = 'checkpoint', x = 110, y = 0, w = 100, h = 32 }, { type = 'coin', x = 300, y = 4 }]");
    EXPECT_EQ(solve(level, {.budget = 200'000}).verdict, Verdict::GaveUp);
}

TEST(Solver, StopsSoonAfterBeingAsked) {
    std::stop_source stopper;
    const auto stop = [&](const SolveProgress&) { stopper.request_stop(); };
    const Solution solution = solve(too_wide(), {.cancel = stopper.get_token(), .progress = stop});
    EXPECT_EQ(solution.verdict, Verdict::GaveUp);
    EXPECT_LT(solution.steps, 1'000U);
}

TEST(Solver, APlaygroundHasNothingToWin) {
    const Solution solution = solve(drawn("goal = 'none'", {"@o"}));
    EXPECT_EQ(solution.verdict, Verdict::Impossible);
    EXPECT_EQ(solution.reason, "there is nothing to win");
}

}  // namespace
}  // namespace coop
