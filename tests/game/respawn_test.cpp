#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

Level over_a_pit(std::vector<Thing> things) { return bounded(platform(std::move(things)), Edges::Pit); }

int lives_when_left_alone(const Level& level) { return Game(level).wait(1200).state.lives; }

TEST(Returns, ALiftThatPushesTheStartOntoSpikesCostsOneLife) {
    EXPECT_EQ(
        lives_when_left_alone(walk({chicken(0, 0), thing(Kind::Lift, -30, 0, {.dx = 60}), thing(Kind::Spikes, 40, 0)})),
        2);
}

TEST(Returns, ASawOverTheStartCostsOneLife) {
    EXPECT_EQ(lives_when_left_alone(walk({chicken(0, 0), thing(Kind::Saw, -30, 0, {.dx = 60})})), 2);
}

TEST(Returns, AStartThatIsPushedOutOrTeleportedOntoSpikesCostsOneLifeAtMost) {
    EXPECT_GE(
        lives_when_left_alone(walk({chicken(0, 0), wall(-40, 2, 100, 100), thing(Kind::Spikes, -40, -16, 100, 16)})),
        2);
    EXPECT_GE(lives_when_left_alone(walk({chicken(0, 0), thing(Kind::Teleporter, 0, 0), thing(Kind::Teleporter, 99, 0),
                                          thing(Kind::Spikes, 99, 0)})),
              2);
}

TEST(Returns, ACheckpointOverAPitHoldsTheChickenUntilItJumpsOff) {
    Game game(over_a_pit({chicken(100, 0), thing(Kind::Checkpoint, 100, 100)}));
    EXPECT_EQ(game.wait(600).state.lives, 2);
    EXPECT_EQ(game.place(), vec(100, 100));
    EXPECT_TRUE(game.hold(key::action).saw(Happened::Jumped));
    EXPECT_EQ(game.wait(600).state.lives, 1);
}

TEST(Returns, AChickenThatBeganOnALiftRidesItAgain) {
    Game game(over_a_pit({chicken(100, 84), thing(Kind::Lift, 90, 100, 40, 16, {.dx = 300})}));
    while (!game.hold(key::left).saw(Happened::Hurt)) {
    }
    for (int n = 0; n < 6; ++n) {
        game.wait(100);
        EXPECT_EQ(game.place(), game.place(game.first(Kind::Lift)) + vec(10, -16));
    }
    EXPECT_EQ(game.state.lives, 2);
}

TEST(Returns, NeverPutTheChickenBeyondAWallOrAShutDoor) {
    for (const Kind kind : {Kind::Wall, Kind::Door}) {
        // The checkpoint reaches through the barrier, and most of it is on the far side.
        Game game(walk({chicken(0, 0), thing(kind, 50, -500, 4, 1000), thing(Kind::Checkpoint, 48, 0, 60, 16),
                        thing(Kind::Spikes, 30, 60)}));
        ASSERT_EQ(game.hold(key::right, 20).hold(key::down, 12).wait(60).state.lives, 2);
        EXPECT_EQ(game.state.players[0].checkpoint, game.first(Kind::Checkpoint));
        EXPECT_LE(game.box().right(), px(50));
    }
}

TEST(Returns, FaceTheWayThatTheCheckpointTurns) {
    Game game(coast({chicken(0, 0, {.vx = 4, .angle = 10}), thing(Kind::Checkpoint, 40, 0, {.angle = 90}),
                     thing(Kind::Spikes, 100, 0)}));
    EXPECT_EQ(game.wait(60).state.players[0].heading, 100 * degree);
}

TEST(Returns, EnemiesStillHurtAChickenThatIsLeftAlone) {
    EXPECT_EQ(lives_when_left_alone(walk({chicken(0, 0), thing(Kind::Hawk, 60, 0)})), 0);
}

TEST(Lifts, DoNotDragAChickenThatHasStillGroundUnderIt) {
    Game game(platform({chicken(0, 84), wall(-99, 100, 114, 16), thing(Kind::Lift, 15, 100, 64, 16, {.dx = 200})}));
    EXPECT_EQ(game.wait(60).place(), vec(0, 84));
}

TEST(Foxes, StandStillWhenTheyHaveNoRoom) {
    Game game(walk({chicken(0, 99), wall(-16, 0), thing(Kind::Fox, 0, 0), wall(16, 0)}));
    const Vec settled = game.wait(2).velocity(game.first(Kind::Fox));
    for (int n = 0; n < 5; ++n) EXPECT_EQ(game.wait().velocity(game.first(Kind::Fox)), settled);
}

}  // namespace
}  // namespace coop
