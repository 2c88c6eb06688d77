#include "game/reach.hpp"

#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

using enum Kind;

/// Whether the flood gets from the left of a room to a coin on its right.
bool reaches_the_coin(std::vector<Thing> things, Edges edges = Edges::Clamp) {
    things.insert(things.end(), {chicken(100, 100), thing(Coin, 500, 100)});
    const Game game(bounded(walk(things), edges));
    return flood(game.level).value().touched[game.first(Coin)];
}

Thing barrier(Kind kind) { return thing(kind, 300, 0, 1, 480); }

TEST(Flood, IsStoppedByWallsSpikesAndLockedDoors) {
    for (const Kind kind : {Wall, Spikes, Door}) EXPECT_FALSE(reaches_the_coin({barrier(kind)}));
    for (const Kind kind : {Lift, Ledge, Fox}) EXPECT_TRUE(reaches_the_coin({barrier(kind)}));
}

TEST(Flood, NeedsAGapOfTheChickensSize) {
    EXPECT_TRUE(reaches_the_coin({wall(300, 16, 8, 464)}));
    EXPECT_FALSE(reaches_the_coin({wall(300, 15.99, 8, 480)}));
}

TEST(Flood, UsesKeysTeleportersAndWrappedEdges) {
    EXPECT_TRUE(reaches_the_coin({barrier(Door), thing(Key, 0, 0)}));
    EXPECT_FALSE(reaches_the_coin({barrier(Door), thing(Key, 400, 0)}));
    EXPECT_TRUE(reaches_the_coin({barrier(Wall), thing(Teleporter, 0, 0), thing(Teleporter, 400, 0)}));
    EXPECT_TRUE(reaches_the_coin({barrier(Wall)}, Edges::Wrap));
}

TEST(Flood, CountsACoinFlushWithSpikesButNotOneBuried) {
    EXPECT_TRUE(reaches_the_coin({thing(Spikes, 500, 100)}));
    EXPECT_FALSE(reaches_the_coin({thing(Spikes, 499, 99, 18, 18)}));
    EXPECT_FALSE(reaches_the_coin({wall(500, 100)}));
}

}  // namespace
}  // namespace coop
