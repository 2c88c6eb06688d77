#include <gmock/gmock.h>

#include "solver/drawn.hpp"

namespace coop {
namespace {

using testing::ElementsAre;

std::vector<Kind> proved_missing(const Level& level, bool all = false) {
    const Solution solution = solve(level, {.budget = 1, .all = all});
    std::vector<Kind> missing;
    for (const Missed missed : solution.missed) {
        if (missed.proved && solution.verdict == Verdict::Impossible) missing.push_back(level.kind_of(missed.id));
    }
    return missing;
}

TEST(Proof, WallsAndSpikesSealOffACoin) {
    EXPECT_THAT(proved_missing(drawn("", {"@.o#o"})), ElementsAre(Kind::Coin));
    EXPECT_THAT(proved_missing(drawn("", {"@.o^.o"})), ElementsAre(Kind::Coin));
}

TEST(Proof, NamesAKeyBehindItsOwnDoor) {
    EXPECT_THAT(proved_missing(drawn("", {"@.Dko"})), ElementsAre(Kind::Coin, Kind::Key));
}

TEST(Proof, HoldsDespiteALiftOrAMagnet) {
    EXPECT_THAT(proved_missing(drawn("", {"@.M...#o", "=.....##"})), ElementsAre(Kind::Coin));
    EXPECT_THAT(proved_missing(drawn("", {"=.@...#o"})), ElementsAre(Kind::Coin));
}

TEST(Proof, AMagnetDoesNotReachBeyondItsRange) {
    EXPECT_THAT(proved_missing(drawn("", {"@M^.......o"})), ElementsAre(Kind::Coin));
}

TEST(Proof, TheExitGoalNeedsOneExitAndNoCoins) {
    EXPECT_TRUE(is_solved(drawn("goal = 'exit'", {"E.@#oE"})));
    EXPECT_THAT(proved_missing(drawn("goal = 'exit'", {"o.@#oE"})), ElementsAre(Kind::Exit));
}

TEST(Proof, AllowsForACoinTouchedAtTheSameInstantAsSpikes) {
    EXPECT_TRUE(
        is_solved(drawn("things = [{ type = 'chicken', x = 0, y = 0 },"
                        "{ type = 'spikes', x = 90, y = 0, w = 24, h = 24 },"
                        "{ type = 'coin', x = 90, y = 0, w = 24, h = 24 }]")));
}

TEST(Proof, AllowsForALiftThatPushesTheStartThroughAWall) {
    EXPECT_TRUE(
        is_solved(drawn("bounds = { x = 0, y = 0, w = 400, h = 24 }\nthings = ["
                        "{ type = 'chicken', x = 70, y = 0 }, { type = 'coin', x = 300, y = 0 },"
                        "{ type = 'lift', x = 0, y = 0, w = 100, h = 24, by = [0, 40] },"
                        "{ type = 'wall', x = 100, y = 0, w = 8, h = 24 }]")));
}

TEST(Proof, AllowsForACoinPulledThroughANarrowGap) {
    EXPECT_TRUE(
        is_solved(drawn("bounds = { x = 0, y = 0, w = 300, h = 60 }\nthings = ["
                        "{ type = 'chicken', x = 0, y = 18 }, { type = 'magnet', x = 40, y = 20 },"
                        "{ type = 'wall', x = 200, y = 0, w = 20, h = 20 },"
                        "{ type = 'wall', x = 200, y = 40, w = 20, h = 20 },"
                        "{ type = 'coin', x = 250, y = 21 }]")));
}

TEST(Proof, AllowsForAPushOutOfASolidThatCanVanishOnToSpikes) {
    for (const std::string solid : {"crumble", "bale", "gate"}) {
        EXPECT_TRUE(
            is_solved(drawn("goal = 'exit'\nbounds = { w = 200, h = 100 }\nthings = ["
                            "{ type = 'chicken', x = 0, y = 0 }, { type = 'teleporter', x = 30, y = 0 },"
                            "{ type = 'teleporter', x = 140, y = 40 }, { type = 'exit', x = 167, y = 40 },"
                            "{ type = 'spikes', x = 166, y = 0, w = 34, h = 100 },"
                            "{ type = '" +
                            solid + "', x = 100, y = 0, w = 44, h = 100 }]")))
            << solid;
    }
}

TEST(Proof, NamesASwitchBehindItsOwnGate) {
    EXPECT_THAT(proved_missing(drawn("goal = 'exit'", {"@.G./.E"})), ElementsAre(Kind::Exit, Kind::Switch));
    EXPECT_THAT(proved_missing(drawn("goal = 'exit'\nmode = 'fly'", {"@.G./.E"})),
                ElementsAre(Kind::Exit, Kind::Switch));
}

TEST(Proof, OnlyAnEggWorksASwitchBeyondSpikes) {
    EXPECT_THAT(proved_missing(drawn("", {"oG.@..^./"})), ElementsAre(Kind::Coin, Kind::Switch));
    EXPECT_TRUE(is_solved(drawn("mode = 'fly'", {"oG.@..^./"})));
}

TEST(Proof, ABaleIsAWallWithoutADashOrAnEgg) {
    EXPECT_THAT(proved_missing(drawn("", {"@.&.o"})), ElementsAre(Kind::Coin));
    EXPECT_TRUE(is_solved(drawn("physics.dash = 12", {"@.&.o"})));
}

TEST(Proof, AChickMattersOnlyToAWinThatTakesAll) {
    const Level level = drawn("goal = 'exit'", {"E.@#co"});
    EXPECT_TRUE(is_solved(level));
    EXPECT_THAT(proved_missing(level, true), ElementsAre(Kind::Chick, Kind::Coin));
}

TEST(Proof, AFoxCanBeSealedOffButAHawkInRangeComesOver) {
    const std::string head = "goal = 'beat'\nphysics.dash = 12";
    EXPECT_THAT(proved_missing(drawn(head, {"@..#.F."})), ElementsAre(Kind::Fox));
    EXPECT_THAT(proved_missing(drawn(head, {"@..#..........H"})), ElementsAre(Kind::Hawk));
    EXPECT_TRUE(is_solved(drawn(head, {"@......#..H"})));
}

TEST(Proof, AnEnemyCannotBeBeatenWithNothingToHitItWith) {
    EXPECT_THAT(proved_missing(drawn("goal = 'beat'", {"@....F"})), ElementsAre(Kind::Fox));
    EXPECT_THAT(proved_missing(drawn("goal = 'beat'\nmode = 'platform'", {".......H", "@....F.."})),
                ElementsAre(Kind::Hawk));
}

}  // namespace
}  // namespace coop
