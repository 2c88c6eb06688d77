// What the keys do in each mode.
#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

using namespace key;

TEST(Walk, EachAxisMovesAtSpeedAndOppositeKeysCancel) {
    const auto end = [](int keys) { return Game(walk({chicken(0, 0)})).hold(keys, 10).place(); };
    EXPECT_EQ(end(right | down), vec(40, 40));
    EXPECT_EQ(end(up), vec(0, -40));
    EXPECT_EQ(end(left | right), vec(0, 0));
    EXPECT_EQ(end(up | down | left), vec(-40, 0));
}

TEST(Walk, AStartVelocityIsAKnockThatFades) {
    Game game(walk({chicken(0, 0, {.vx = 30})}));
    EXPECT_EQ(game.wait().place(), vec(30, 0));
    EXPECT_EQ(game.wait(120).velocity(), vec(0, 0));
}

TEST(Walk, TheHashFollowsTheState) {
    const auto after = [](int keys) { return hash(Game(walk({chicken(0, 0)})).hold(keys, 5).state); };
    EXPECT_EQ(after(right), after(right));
    EXPECT_NE(after(right), after(left));
}

TEST(Platform, LandsFlushAndRests) {
    Game game(platform({chicken(0, 0), ground()}));
    game.wait(40);
    for (int n = 0; n < 50; ++n) ASSERT_EQ(game.wait().state.bodies[first_chicken], (Body{vec(0, 84), {}}));
}

TEST(Platform, RunsOverTilesWithoutAStumble) {
    Level level = platform({chicken(0, 84)});
    for (int x = -32; x < 800; x += 32) level.things.push_back(wall(x, 100, 32, 32));
    Game game(level);
    game.hold(right, 40);
    for (int n = 0; n < 110; ++n) ASSERT_EQ(game.hold(right).velocity(), vec(4, 0));
    EXPECT_EQ(game.place().y, px(84));
}

TEST(Platform, AShortPressJumpsLower) {
    const auto apex = [](int keys, int held) {
        Game game(platform({chicken(0, 84), ground()}));
        const double while_held = game.wait(2).apex(keys, held);
        return std::min(while_held, game.apex(none, 60));
    };
    EXPECT_LT(apex(up, 40) + 20, apex(up, 2));
    EXPECT_LT(apex(up, 1), 84);
    EXPECT_EQ(apex(action, 40), apex(up, 40));
    EXPECT_EQ(apex(up | down, 40), 84);
}

TEST(Platform, AJumpWorksJustAfterAnEdgeButNotInMidAir) {
    const auto jumps_after = [](int ticks) {
        Game game(platform({chicken(0, 84), wall(-100, 100, 200, 32)}));
        while (game.place().x < px(100)) game.hold(right);
        return game.hold(right, ticks).hold(up).velocity().y < 0;
    };
    EXPECT_TRUE(jumps_after(2));
    EXPECT_FALSE(jumps_after(20));
}

TEST(Platform, AJumpWorksJustBeforeLanding) {
    Game game(platform({chicken(0, 0), ground()}));
    game.wait(15).hold(up, 4);
    EXPECT_LT(game.apex(up, 30), 40);
}

TEST(Platform, ACeilingStopsAJump) {
    EXPECT_EQ(Game(platform({chicken(0, 84), ground(), wall(-50, 40, 100, 4)})).wait(2).apex(up, 30), 44);
}

TEST(Platform, LimitsHoldBackOnlyKeysAndGravity) {
    EXPECT_EQ(Game(platform({chicken(0, 0)})).hold(right, 60).velocity(), vec(4, 20));
    const Vec thrown = Game(platform({chicken(0, 0, {.vx = 50, .vy = 60})})).hold(right).velocity();
    EXPECT_GT(thrown.x, px(40));
    EXPECT_EQ(thrown.y, px(60));
}

Game ship(const With& start) {
    Level level = playground(Mode::Fly, {chicken(0, 0, start)});
    level.tuning.drag = ratio(0.9);
    level.tuning.thrust = px(0.5);
    level.tuning.turn = 5 * degree;
    return Game(level);
}

TEST(Fly, DragMultipliesTheVelocityAndDownBrakes) {
    const Vec velocity = ship({.vx = 10, .vy = -10}).wait(10).velocity();
    EXPECT_NEAR(to_pixels(velocity.x), 3.487, 0.05);
    EXPECT_EQ(velocity.y, -velocity.x);
    EXPECT_LT(ship({.vx = 10}).hold(down, 10).velocity().x, velocity.x / 2);
}

TEST(Fly, ThrustFollowsTheHeading) {
    const auto way = [](double angle, int turn) {
        const Vec velocity = ship({.angle = angle}).hold(turn, 18).hold(up, 20).velocity();
        return vec(sign(velocity.x), sign(velocity.y));
    };
    EXPECT_EQ(way(0, none), vec(1, 0));
    EXPECT_EQ(way(90, none), vec(0, 1));
    EXPECT_EQ(way(180, none), vec(-1, 0));
    EXPECT_EQ(way(0, right), vec(0, 1));
    EXPECT_EQ(way(0, left), vec(0, -1));
}

TEST(Fly, ThrustNeitherPassesTheTopSpeedNorCutsAFasterStart) {
    Game game(coast({chicken(0, 0)}));
    EXPECT_EQ(game.hold(up, 100).velocity().x, game.level.tuning.speed);
    EXPECT_EQ(Game(coast({chicken(0, 0, {.vx = 50})})).hold(up, 5).velocity(), vec(50, 0));
}

Game shooting_range(std::vector<Thing> things, double vx = 0, double egg_speed = 3) {
    things.push_back(chicken(0, 0, {.vx = vx}));
    Level level = coast(things);
    level.tuning.egg_speed = fixed(egg_speed);
    level.tuning.egg_life = 100;
    return Game(level);
}

TEST(Eggs, AreThrownOnePerPress) {
    EXPECT_EQ(shooting_range({}).hold(action, 40).state.eggs.size(), 1U);
    EXPECT_EQ(shooting_range({}).hold(action, 2).wait().hold(action).state.eggs.size(), 2U);
    EXPECT_TRUE(Game(walk({chicken(0, 0)})).hold(action).state.eggs.empty());
}

TEST(Eggs, AddTheChickensVelocityUpToTheLimit) {
    EXPECT_EQ(shooting_range({}, 2).hold(action).wait(9).state.eggs.at(0).body.velocity, vec(5, 0));
    EXPECT_EQ(shooting_range({}, 999).hold(action).state.eggs.at(0).body.velocity, vec(1000, 0));
}

TEST(Eggs, EndWithTheirLifeASolidOrABall) {
    EXPECT_EQ(shooting_range({}).hold(action).wait(95).state.eggs.size(), 1U);
    EXPECT_TRUE(shooting_range({}).hold(action).wait(105).state.eggs.empty());
    EXPECT_TRUE(shooting_range({wall(80, -50, 1, 100)}).hold(action).wait(40).state.eggs.empty());
    Game game = shooting_range({thing(Kind::Ball, 80, 0, {.vx = 0})});
    EXPECT_TRUE(game.hold(action).wait(40).state.eggs.empty());
    EXPECT_EQ(game.live(Kind::Ball), 1);
}

TEST(Eggs, BeatOnlyTheFirstEnemyAtAnySpeed) {
    for (const double speed : {3, 1000}) {
        const Thing hawk = thing(Kind::Hawk, 100, 0, {.speed = 0}), fox = thing(Kind::Fox, 160, 0, {.speed = 0});
        Game game = shooting_range({hawk, fox}, 0, speed);
        game.hold(action).wait(80);
        EXPECT_EQ(std::pair(game.live(Kind::Hawk), game.live(Kind::Fox)), std::pair(0, 1));
        EXPECT_EQ(game.hold(action).wait(80).live(Kind::Fox), 0);
        EXPECT_EQ(shooting_range({wall(50, 0, 1, 16), hawk}, 0, speed).hold(action).wait(80).live(Kind::Hawk), 1);
    }
}

}  // namespace
}  // namespace coop
