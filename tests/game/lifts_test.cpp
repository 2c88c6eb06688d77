#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

using enum Kind;

/// The chicken standing on a wide lift whose top is at y = 100.
Game ride(double dx, double dy, std::vector<Thing> others = {}, double speed = 2) {
    others.insert(others.end(), {chicken(24, 84), thing(Lift, 0, 100, 400, 16, {.dx = dx, .dy = dy, .speed = speed})});
    return Game(platform(others));
}

TEST(Lifts, ReachBothEndsExactly) {
    Game game(walk({chicken(500, 0), thing(Lift, 0, 0, {.dx = 30, .dy = -40, .speed = 7})}));
    EXPECT_EQ(game.wait(8).place(game.first(Lift)), vec(30, -40));
    EXPECT_EQ(game.wait(8).place(game.first(Lift)), vec(0, 0));
}

TEST(Lifts, CarryInEveryDirectionAtAnySpeed) {
    for (const double speed : {0.3, 2.0, 77.0, 1000.0}) {
        for (const auto& [dx, dy] : {std::pair(1, 0), {0, -1}, {0, 1}, {-1, -1}, {1, 1}}) {
            Game game = ride(dx * speed * 2.5, dy * speed * 3.5, {}, speed);
            for (int n = 0; n < 40; ++n) {
                game.wait();
                ASSERT_EQ(game.place() - game.place(1), vec(24, -16)) << speed;
            }
        }
    }
}

TEST(Lifts, CarryFoxes) {
    Game game = ride(90, -70, {thing(Fox, 300, 84, {.speed = 0})});
    game.wait(80);
    EXPECT_EQ(game.place(2) - game.place(1), vec(300, -16));
}

TEST(Lifts, CanBeWalkedOnAndJumpedFrom) {
    for (const double dy : {-300, 300}) {
        Game game = ride(0, dy);
        game.hold(key::right, 60);
        EXPECT_GT(game.place().x, px(180));
        EXPECT_EQ(game.box().bottom(), game.box(1).top());
        EXPECT_TRUE(game.hold(key::up).saw(Happened::Jumped));
    }
}

TEST(Lifts, PushAtAnySpeed) {
    for (const double speed : {2, 1000}) {
        Game game(walk({chicken(50, 0), thing(Lift, 0, 0, {.dx = 100, .speed = speed})}));
        EXPECT_EQ(game.wait(90).place(), vec(116, 0));
        EXPECT_EQ(game.state.lives, 3);
    }
}

TEST(Lifts, LeaveTheChickenOnAFloorOrALedgeAndPickItUpAgain) {
    for (const Kind kind : {Wall, Ledge}) {
        Game game = ride(0, 100, {thing(kind, 0, 140, 100, 8)});
        EXPECT_EQ(game.wait(50).place(), vec(24, 124));
        EXPECT_EQ(game.wait(50).place(), vec(24, 84));
        EXPECT_EQ(game.state.lives, 3);
    }
}

TEST(Lifts, SlideOnUnderAChickenThatAWallHoldsBack) {
    Game game = ride(-100, 0, {wall(0, 60, 8, 40)});
    EXPECT_EQ(game.wait(50).place(), vec(8, 84));
    EXPECT_EQ(game.state.lives, 3);
}

TEST(Lifts, CarryUpThroughALedge) {
    EXPECT_EQ(ride(0, -100, {thing(Ledge, 0, 40, 100, 8)}).wait(100).place(), vec(24, 24));
}

TEST(Lifts, AnExactFitIsSafeAndAnyLessCostsOneLife) {
    for (const double speed : {2, 1000}) {
        EXPECT_EQ(ride(0, -84, {wall(-200, -16, 800, 16)}, speed).wait(90).state.lives, 3);
        Game game = ride(0, -84.01, {wall(-200, -16, 800, 16)}, speed);
        for (int n = 0; n < 60 && game.state.lives == 3; ++n) ASSERT_GE(game.wait().place().y, 0);
        EXPECT_EQ(game.wait(10).state.lives, 2);
    }
}

TEST(Lifts, SqueezeAgainstAnEdgeOrAnotherLiftButPushRoundAWrap) {
    const Thing pusher = thing(Lift, 560, 0, {.dx = 64, .speed = 2});
    EXPECT_EQ(Game(bounded(walk({chicken(600, 0), pusher}), Edges::Clamp)).wait(32).state.lives, 2);
    EXPECT_EQ(Game(bounded(walk({chicken(600, 0), pusher}), Edges::Wrap)).wait(32).state.lives, 3);
    EXPECT_EQ(Game(walk({chicken(600, 0), pusher, thing(Lift, 640, 0, {.dx = -64})})).wait(20).state.lives, 2);
}

TEST(Lifts, MovingInStepDoNotSqueeze) {
    Game game = ride(0, -100, {thing(Lift, 0, 68, 400, 16, {.dy = -100, .speed = 2})});
    EXPECT_EQ(game.wait(200).state.lives, 3);
}

TEST(Lifts, NeverSqueezeABallOrAFoxThroughAThinWall) {
    for (const Kind kind : {Ball, Fox}) {
        for (const double speed : {2, 50}) {
            Game game(walk({chicken(900, 900), thing(Lift, 100, 0, 32, 16, {.dx = 68, .speed = speed}),
                            thing(kind, 170, 0, {.vx = 0, .speed = 0}), wall(-1, -1, 202, 1), wall(-1, 16, 202, 1),
                            wall(-1, 0, 1, 16), wall(200, 0, 1, 16)}));
            for (int n = 0; n < 40; ++n) {
                ASSERT_FALSE(game.wait().anything_is_stuck());
                ASSERT_TRUE(contains(box(0, 0, 200, 16), game.box(2))) << game.box(2);
            }
        }
    }
}

}  // namespace
}  // namespace coop
