// Walls, seams, push-out, nudging and the level's edges.
#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

/// The chicken's place and velocity after coasting for one tick.
Body one_tick(const Thing& mover, std::vector<Thing> walls) {
    walls.push_back(mover);
    return Game(coast(walls)).wait().state.bodies[first_chicken];
}

TEST(Walls, StopTheChickenFlushAndKeepItStill) {
    Game game(walk({thing(Kind::Chicken, 40, 200, 32, 32), wall(300, 120, 40, 240)}, 3));
    game.hold(key::right, 76);
    for (int n = 0; n < 40; ++n) ASSERT_EQ(game.hold(key::right).place(), vec(268, 200));
    EXPECT_EQ(game.velocity(), vec(0, 0));
    EXPECT_EQ(game.hold(key::right | key::down, 10).place(), vec(268, 230));
    EXPECT_EQ(game.velocity(), vec(0, 3));
}

TEST(Walls, EndingFlushKeepsTheVelocityForOneMoreTick) {
    Game game(coast({chicken(0, 0, {.vx = 10}), wall(26, 0)}));
    EXPECT_EQ(game.wait().velocity(), vec(10, 0));
    EXPECT_EQ(game.wait().velocity(), vec(0, 0));
}

TEST(Walls, AGapOfTheChickensOwnSizeLetsItThrough) {
    for (const auto& [gap, x] : {std::pair(16.0, 200), {15.99, 84}}) {
        Game game(walk({chicken(0, 0), wall(100, -100, 16, 100), wall(100, gap, 16, 100)}));
        EXPECT_EQ(game.hold(key::right, 50).place(), vec(x, 0));
    }
    EXPECT_EQ(one_tick(chicken(0, 0, {.vy = 1000}), {wall(-16, 100), wall(16, 100)}).corner, vec(0, 1000));
}

TEST(Walls, JoinsNeverCatch) {
    EXPECT_EQ(one_tick(chicken(0, 16, {.vx = 2, .vy = -5}), {wall(16, 0), wall(16, 16)}),
              (Body{vec(0, 11), vec(0, -5)}));
    EXPECT_EQ(one_tick(chicken(184, -16, {.vx = 5, .vy = 1}), {wall(0, 0, 200, 32), wall(200, 0, 32, 32)}).corner,
              vec(189, -16));
    std::vector<Thing> tiles(100);
    for (int n = 0; n < 100; ++n) tiles[n] = wall(n * 10.1, 0, 10.1, 16);
    EXPECT_EQ(one_tick(chicken(14, -16, {.vx = 900, .vy = 8}), tiles).corner, vec(914, -16));
    EXPECT_EQ(one_tick(chicken(914, -16, {.vx = -900, .vy = 8}), tiles).corner, vec(14, -16));
}

TEST(Walls, AnExactCornerKeepsHorizontalMotion) {
    EXPECT_EQ(one_tick(chicken(0, 0, {.vx = 20, .vy = 20}), {wall(26, 26)}), (Body{vec(20, 10), vec(20, 0)}));
    EXPECT_EQ(one_tick(chicken(0, 32, {.vx = -4, .vy = -4}), {wall(16, 0, 32, 32)}).corner, vec(-4, 28));
}

TEST(Walls, NoSpeedPassesAThinOne) {
    for (const double speed : {90, 333, 1000}) {
        EXPECT_EQ(one_tick(chicken(0, 0, {.vx = speed}), {wall(100, -50, 0.01, 100)}).corner, vec(84, 0));
        EXPECT_EQ(one_tick(chicken(0, 0, {.vy = -speed}), {wall(-50, -85, 100, 1)}).corner, vec(0, -84));
    }
}

TEST(Walls, ADiagonalPathIsStraight) {
    const Thing diving = chicken(0, 0, {.vx = 200, .vy = 200});
    EXPECT_EQ(one_tick(diving, {wall(150, -8, 32, 32), wall(-8, 150, 32, 32)}).corner, vec(200, 200));
    EXPECT_EQ(one_tick(diving, {wall(100, 60, 8, 400)}).corner, vec(84, 200));
    EXPECT_EQ(one_tick(diving, {wall(40, -200, 8, 400), wall(-200, 70, 400, 8)}), (Body{vec(24, 54), {}}));
}

TEST(Walls, WorkWhenLongAndAtNegativePlaces) {
    EXPECT_EQ(one_tick(chicken(1900, -30, {.vy = 50}), {wall(-2000, 0, 4000, 8)}).corner, vec(1900, -16));
    EXPECT_EQ(one_tick(chicken(-90, -108, {.vx = -40}), {wall(-120, -110)}).corner, vec(-104, -108));
}

TEST(PushOut, TakesTheShortestWayThatEndsFree) {
    EXPECT_EQ(one_tick(thing(Kind::Chicken, 274, 118, 32, 32), {wall(300, 120, 40, 240)}).corner, vec(268, 118));
    EXPECT_EQ(one_tick(chicken(4, 2), {wall(0, 0, 200, 32)}).corner, vec(4, -16));
    EXPECT_EQ(one_tick(chicken(4, 2), {wall(0, 0, 200, 32), wall(0, -64, 200, 64)}).corner, vec(-16, 2));
}

TEST(PushOut, TiesGoUpThenLeftThenRight) {
    EXPECT_EQ(one_tick(chicken(0, 0), {wall(0, 0)}).corner, vec(0, -16));
    EXPECT_EQ(one_tick(chicken(0, 0), {wall(0, -1, 16, 17)}).corner, vec(-16, 0));
    EXPECT_EQ(one_tick(chicken(0, 0), {wall(-1, -1, 17, 17)}).corner, vec(16, 0));
}

TEST(PushOut, StaysWithinTheBoundsIfItCan) {
    for (const Edges edges : {Edges::Clamp, Edges::Wrap, Edges::Pit}) {
        EXPECT_EQ(Game(bounded(walk({chicken(300, 2), wall(0, 12, 640, 32)}), edges)).wait().place(), vec(300, 44));
        EXPECT_EQ(Game(bounded(walk({chicken(300, 462), wall(0, 436, 640, 32)}), edges)).wait().place(), vec(300, 420));
    }
    EXPECT_FALSE(Game(bounded(walk({chicken(9, 9), wall(0, 0, 640, 480)}), Edges::Clamp)).wait().anything_is_stuck());
}

Vec nudged(std::vector<Thing> things) {
    things.push_back(chicken(0, 0));
    Level level = walk(things);
    level.tuning.nudge = px(4);
    return Game(level).hold(key::right, 60).place();
}

TEST(Nudge, EasesOnlyASmallClip) {
    EXPECT_EQ(nudged({wall(100, 12, 32, 100)}), vec(240, -4));
    EXPECT_EQ(nudged({wall(100, -97, 32, 100)}), vec(240, 3));
    EXPECT_EQ(nudged({wall(100, 11, 32, 100)}), vec(84, 0));
}

TEST(Nudge, GoesOnlyIntoFreeSpace) {
    EXPECT_EQ(nudged({wall(100, 13, 32, 100), wall(0, -18, 99, 16)}), vec(84, 0));
    EXPECT_EQ(nudged({wall(100, 13, 32, 100), wall(100, -18)}), vec(84, 0));
    EXPECT_EQ(nudged({wall(100, 13, 32, 100), thing(Kind::Spikes, 84, -18)}), vec(84, 0));
    EXPECT_EQ(nudged({wall(100, 13, 32, 100), wall(100, -19)}), vec(240, -3));
}

TEST(Edges, ClampIsAWall) {
    const Level level = bounded(walk({chicken(2, 100)}), Edges::Clamp);
    EXPECT_EQ(Game(level).hold(key::left | key::down, 10).place(), vec(0, 140));
    EXPECT_EQ(Game(level).hold(key::right | key::down, 200).place(), vec(624, 464));
}

TEST(Edges, WrapWaitsForTheCentreToCross) {
    Game game(bounded(coast({chicken(622, 100, {.vx = 10})}), Edges::Wrap));
    EXPECT_EQ(game.wait().place(), vec(632, 100));
    EXPECT_EQ(game.wait().place(), vec(2, 100));
    EXPECT_EQ(game.velocity(), vec(10, 0));
}

TEST(Edges, WrapWorksManyTimesInATickAndTouchesWhatIsOnTheWay) {
    Game game(bounded(coast({chicken(50, 0, {.vx = 1000}), thing(Kind::Coin, 20, 0)}), Edges::Wrap, box(0, 0, 90, 90)));
    EXPECT_EQ(game.wait().place(), vec(60, 0));
    EXPECT_EQ(game.state.score, 1);
    EXPECT_EQ(Game(bounded(coast({chicken(0, 0, {.vx = -1000, .vy = -1000})}), Edges::Wrap)).wait().place(),
              vec(280, 440));
}

TEST(Edges, WrapNeverEntersOrSkipsAWall) {
    const auto end = [](const Thing& solid) {
        return Game(bounded(coast({chicken(600, 100, {.vx = 1000}), solid}), Edges::Wrap)).wait(3).place();
    };
    EXPECT_EQ(end(wall(0, 0, 64, 480)), vec(632, 100));
    EXPECT_EQ(end(wall(0, 0, 1, 480)), vec(632, 100));
    EXPECT_EQ(end(wall(30, 0, 1, 480)), vec(14, 100));
}

TEST(Edges, APitCostsALifeOnlyOnceTheChickenIsWhollyOut) {
    Game game(bounded(coast({chicken(100, 469, {.vy = 10})}), Edges::Pit));
    EXPECT_EQ(game.wait().state.lives, 3);
    EXPECT_EQ(game.wait().state.lives, 2);
    EXPECT_EQ(game.place(), vec(100, 469));
    EXPECT_EQ(Game(bounded(walk({chicken(9, 9)}), Edges::Pit)).hold(key::left | key::up, 9).place(), vec(0, 0));
}

}  // namespace
}  // namespace coop
