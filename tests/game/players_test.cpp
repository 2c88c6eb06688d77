// The rules act on the player that they are given, and say whose each event and egg is.
#include <gmock/gmock.h>

#include "game/scene.hpp"

namespace coop {
namespace {

void hold_each(Game& game, std::array<Keys, 2> keys, int ticks = 1) {
    for (int n = 0; n < ticks; ++n) step(game.level, game.state, keys, game.scratch);
}

std::vector<ThingId> players_who(const Game& game, Happened what) {
    std::vector<ThingId> players;
    for (const Event& event : game.scratch.events) {
        if (event.what == what) players.push_back(event.player);
    }
    return players;
}

TEST(Players, EachChickenAnswersToItsOwnKeys) {
    Game game(walk({chicken(0, 0), chicken(0, 0)}));
    hold_each(game, {key::right, key::up}, 10);
    EXPECT_EQ(game.place(0), (Vec{px(40), 0}));
    EXPECT_EQ(game.place(1), (Vec{0, px(-40)}));
}

TEST(Players, AHurtIsOneChickensAlone) {
    Game game(walk({chicken(0, 0), chicken(0, 0), thing(Kind::Spikes, 18, 0)}));
    hold_each(game, {key::left, key::right});
    EXPECT_THAT(players_who(game, Happened::Hurt), testing::ElementsAre(1));
    hold_each(game, {key::left, key::right});
    EXPECT_EQ(game.place(0), (Vec{px(-8), 0}));
    EXPECT_EQ(game.place(1), Vec{});
}

TEST(Players, WhatAnEggDoesIsItsThrowersDoing) {
    Game game(playground(Mode::Fly, {chicken(0, 0), chicken(0, 0), thing(Kind::Bale, 18, 0)}));
    hold_each(game, {key::none, key::action});
    EXPECT_THAT(players_who(game, Happened::Vanished), testing::ElementsAre(1));
}

TEST(Surfaces, APushIsReportedWithItsCause) {
    Game game(walk({chicken(0, 0), thing(Kind::Wind, -50, -50, 100, 100, {.power = 3, .facing = Left})}));
    const auto push = std::ranges::find(game.wait().scratch.events, Happened::Pushed, &Event::what);
    ASSERT_NE(push, game.scratch.events.end());
    EXPECT_EQ(push->thing, game.first(Kind::Wind));
    EXPECT_EQ(push->vector, (Vec{px(-3), 0}));
}

TEST(Surfaces, WithLittleGripTheKeysTakeHoldSlowly) {
    Game walker(walk({chicken(0, 0)}));
    walker.state.players[0].grip = whole / 8;
    EXPECT_EQ(walker.hold(key::right, 4).velocity().x, px(2));
    EXPECT_EQ(walker.wait().velocity().x, px(1.5));

    Game runner(playground(Mode::Platform, {chicken(0, 84), ground()}));
    runner.wait(2).state.players[0].grip = whole / 8;
    EXPECT_EQ(runner.hold(key::right, 4).velocity().x, px(0.5));
}

}  // namespace
}  // namespace coop
