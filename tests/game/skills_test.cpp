#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

Level dashing(std::vector<Thing> things, double dash = 10) {
    Level level = walk(std::move(things));
    level.tuning.dash = fixed(dash);
    return level;
}

TEST(Dash, IsOffUnlessTheLevelSetsIt) { EXPECT_EQ(Game(walk({chicken(0, 0)})).hold(key::action, 8).place(), Vec{}); }

TEST(Dash, LastsItsTimeFromThePressAndGoesRightAtFirst) {
    Game game(dashing({chicken(0, 0)}));
    EXPECT_EQ(game.hold(key::action).place(), vec(10, 0));
    EXPECT_EQ(game.hold(key::action, 60).place(), vec(80, 0));
}

TEST(Dash, GoesTheWayLastWalkedAndIsNotSteered) {
    Game game(dashing({chicken(0, 0)}));
    game.hold(key::up).wait().hold(key::action).hold(key::left, 7);
    EXPECT_EQ(game.place(), vec(0, -84));
}

TEST(Dash, APressJustBeforeItIsReadyCountsAndAnEarlierOneDoesNot) {
    const auto end_with_press_after = [](int ticks) {
        return Game(dashing({chicken(0, 0)})).hold(key::action).wait(ticks).hold(key::action).wait(60).place();
    };
    EXPECT_EQ(end_with_press_after(24), vec(160, 0));
    EXPECT_EQ(end_with_press_after(12), vec(80, 0));
}

TEST(Dash, BurstsBalesAndBeatsFoxesButStopsFlushWithAWall) {
    Game game(dashing(
        {chicken(0, 0), thing(Kind::Bale, 100, 0), thing(Kind::Fox, 200, 0, {.speed = 0}), wall(500, 0, 1)}, 1000));
    game.hold(key::action);
    EXPECT_EQ(game.place(), vec(484, 0));
    EXPECT_EQ(game.live(Kind::Bale) + game.live(Kind::Fox), 0);
    EXPECT_EQ(game.state.lives, 3);
}

TEST(Dash, IsStillHurtBySpikesSawsAndBalls) {
    for (const Kind kind : {Kind::Spikes, Kind::Saw, Kind::Ball}) {
        Game game(dashing({chicken(0, 0), thing(kind, 40, 0, {.vx = 0, .speed = 0})}));
        EXPECT_EQ(game.hold(key::action, 8).state.lives, 2) << row_of(kind).name;
    }
}

Level flapping(int flaps, std::vector<Thing> things = {chicken(0, 84), ground()}) {
    Level level = platform(std::move(things));
    level.tuning.flaps = flaps;
    return level;
}

bool flaps_now(Game& game) { return game.wait().hold(key::action).saw(Happened::Flapped); }

TEST(Flaps, AreCountedInTheAirAndRestoredByLanding) {
    Game game(flapping(2));
    game.wait().hold(key::action, 10);
    ASSERT_TRUE(flaps_now(game));
    EXPECT_EQ(game.velocity().y, px(-8));
    EXPECT_TRUE(flaps_now(game));
    EXPECT_FALSE(flaps_now(game));
    EXPECT_TRUE(flaps_now(game.wait(200).hold(key::action, 10)));
}

TEST(Flaps, AreRestoredByASpringOrAStomp) {
    for (const Kind kind : {Kind::Spring, Kind::Fox}) {
        Game game(flapping(1, {chicken(0, 0), thing(kind, 0, 84, {.speed = 0}), ground()}));
        ASSERT_TRUE(flaps_now(game));
        while (game.velocity().y <= 0) game.wait();
        while (game.velocity().y > 0 || game.velocity().y < px(-8)) game.wait();  // A faster rise needs no flap.
        EXPECT_TRUE(flaps_now(game)) << row_of(kind).name;
    }
}

TEST(Glide, LimitsAFallOnlyWhileJumpIsHeld) {
    Level level = platform({chicken(0, 0)});
    level.tuning.glide = px(1.5);
    Game game(level);
    EXPECT_EQ(game.wait(20).velocity().y, px(10));
    EXPECT_EQ(game.hold(key::action, 5).velocity().y, px(1.5));
    EXPECT_EQ(game.wait().velocity().y, px(2));
}

TEST(Recoil, PushesAgainstTheHeadingOnceForEachEgg) {
    Level level = coast({chicken(0, 0, {.angle = 90})});
    level.tuning.recoil = px(3);
    Game game(level);
    EXPECT_EQ(game.hold(key::action, 5).velocity(), vec(0, -3));
    EXPECT_EQ(game.state.eggs.at(0).body.velocity, vec(0, 9));
    EXPECT_EQ(game.wait().hold(key::action).velocity(), vec(0, -6));
}

}  // namespace
}  // namespace coop
