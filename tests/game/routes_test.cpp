// What moves the chicken or comes at it by rule: routes, saws and wind.
#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

/// Where a lift or a saw that goes 10 px a tick by way of (30, 0) to (30, 40) is after each of `ticks`.
std::vector<Vec> places_on_path(Kind kind, bool loop, int wait, const std::vector<int>& ticks) {
    Thing routed = thing(kind, 0, 0, {.speed = 10, .wait = wait});
    routed.path = 1;
    routed.loop = loop ? 1 : 0;
    Level level = walk({chicken(500, 500), routed, wall(20, 0)});
    level.paths.push_back({vec(30, 0), vec(30, 40)});
    Game game(level);
    std::vector<Vec> places;
    places.reserve(ticks.size());
    for (const int tick : ticks) places.push_back(game.wait(tick - game.state.tick).place(game.first(kind)));
    return places;
}

TEST(Routes, GoThereAndBackThroughAnything) {
    for (const Kind kind : {Kind::Lift, Kind::Saw}) {
        EXPECT_EQ(places_on_path(kind, false, 0, {3, 7, 11, 14, 15}),
                  (std::vector{vec(30, 0), vec(30, 40), vec(30, 0), vec(0, 0), vec(10, 0)}));
    }
}

TEST(Routes, LoopStraightFromTheLastStop) {
    EXPECT_EQ(places_on_path(Kind::Saw, true, 0, {7, 8, 12, 13}),
              (std::vector{vec(30, 40), vec(24, 32), vec(0, 0), vec(10, 0)}));
}

TEST(Routes, RestAtEachStopButSetOffAtOnce) {
    EXPECT_EQ(places_on_path(Kind::Lift, true, 2, {1, 5, 6, 18, 19}),
              (std::vector{vec(10, 0), vec(30, 0), vec(30, 10), vec(0, 0), vec(10, 0)}));
}

TEST(Saws, HurtAtTheSpeedLimitButNotByANearMiss) {
    const auto lives_at = [](double y) {
        return Game(walk({chicken(0, y), thing(Kind::Saw, -500, 0, {.dx = 1000, .speed = 1000})})).wait().state.lives;
    };
    EXPECT_EQ(lives_at(15), 2);
    EXPECT_EQ(lives_at(16), 3);
}

TEST(Wind, MovesAChickenThatBeganTheTickInItAndLeavesItsVelocity) {
    Game game(walk({chicken(0, 0), thing(Kind::Wind, 16, 0, {.power = 3, .facing = Down})}));
    EXPECT_EQ(game.hold(key::right).place(), vec(4, 0));
    EXPECT_EQ(game.wait().place(), vec(4, 3));
    EXPECT_EQ(game.velocity(), Vec{});
}

TEST(Wind, OnlyTheStrongestOfEachWayCounts) {
    Game game(walk({chicken(0, 0), thing(Kind::Wind, 0, 0, {.power = 5}), thing(Kind::Wind, 8, 0, {.power = 3}),
                    thing(Kind::Wind, 0, 8, {.power = 1, .facing = Left})}));
    EXPECT_EQ(game.wait().place(), vec(4, 0));
}

TEST(Wind, IsSweptLikeAnyMotion) {
    Game game(
        walk({chicken(0, 0), thing(Kind::Wind, 0, 0, {.power = 1000}), thing(Kind::Coin, 200, 0), wall(500, 0, 1)}));
    EXPECT_EQ(game.wait().place(), vec(484, 0));
    EXPECT_EQ(game.state.score, 1);
}

}  // namespace
}  // namespace coop
