// Chickens against each other: knocks, and the hawk that hunts the leader.
#include "game/parts/rivals.hpp"

#include <gmock/gmock.h>

#include "game/players.hpp"
#include "game/scene.hpp"

namespace coop {
namespace {

using Trains = std::pair<std::int32_t, std::int32_t>;

constexpr std::int32_t knock_grace = 30;

/// Two chickens with trains of six: the first where the level has it, and the second at `second`.
Game rivals_in(Level level, Vec second, std::int32_t rivalry = knock_grace) {
    level.tuning.train = 5;
    level.tuning.rivalry = rivalry;
    level.goal = Goal::Jackpot;
    Game game(with_players(Game(level).level, 2));
    game.state.bodies[1].corner = second;
    for (Player& player : game.state.players) player.train = 6;
    return game;
}

Level with_a_dash(std::vector<Thing> things, double speed) {
    things.push_back(chicken(0, 0));
    Level level = walk(things);
    level.tuning.dash = fixed(speed);
    return level;
}

Trains trains_after(Game& game, Keys first, Keys second, int ticks = 1) {
    for (int n = 0; n < ticks; ++n) step(game.level, game.state, first | keys_for(1, second), game.scratch);
    return {game.state.players[0].train, game.state.players[1].train};
}

constexpr Keys dash_right = key::right | key::action, dash_left = key::left | key::action;

TEST(Rivals, ADashKnocksATrainLooseOnlyWhereTheLevelAsks) {
    Game game = rivals_in(with_a_dash({}, 10), vec(20, 0));
    EXPECT_EQ(trains_after(game, dash_right, key::none), Trains(6, 0));
    const auto knock = std::ranges::find(game.scratch.events, Happened::Knocked, &Event::what);
    ASSERT_NE(knock, game.scratch.events.end());
    EXPECT_EQ(std::pair(knock->player, knock->thing), std::pair(1U, 0U));
    EXPECT_EQ(game.state.emitted.size(), 6U);
    EXPECT_EQ(std::pair(game.place(0), game.place(1)), std::pair(vec(10, 0), vec(20, 0)));

    Game friends = rivals_in(with_a_dash({}, 10), vec(20, 0), 0);
    EXPECT_EQ(trains_after(friends, dash_right, key::none, 5), Trains(6, 6));
    Game walkers = rivals_in(with_a_dash({}, 10), vec(20, 0));
    EXPECT_EQ(trains_after(walkers, key::right, key::left, 10), Trains(6, 6));
}

TEST(Rivals, TwoDashesThatCrossWithinATickKnockBothAndANearMissNeither) {
    Game head_on = rivals_in(with_a_dash({}, 500), vec(300, 15));
    EXPECT_EQ(trains_after(head_on, dash_right, dash_left), Trains(0, 0));
    Game grazing = rivals_in(with_a_dash({}, 500), vec(300, 16));
    EXPECT_EQ(trains_after(grazing, dash_right, dash_left), Trains(6, 6));
    // Their paths cross, but not at one time.
    Game late = rivals_in(with_a_dash({}, 500), vec(100, -400));
    EXPECT_EQ(trains_after(late, dash_right, key::down | key::action), Trains(6, 6));
}

TEST(Rivals, AKnockAndABankingInOneTickGoByWhichIsFirst) {
    const auto banked_with_coop_at = [](double x) {
        Game game = rivals_in(with_a_dash({thing(Kind::Exit, x, 20)}, 200), vec(216, 10));
        trains_after(game, dash_right, dash_left);
        return game.state.players[1].score;
    };
    EXPECT_EQ(banked_with_coop_at(101), 12);
    EXPECT_EQ(banked_with_coop_at(99), 0);
}

TEST(Rivals, AWallShieldsFromADash) {
    Game game = rivals_in(with_a_dash({wall(100, 0, 1, 16)}, 500), vec(101, 0));
    EXPECT_EQ(trains_after(game, dash_right, key::none), Trains(6, 6));
}

TEST(Rivals, TheVictimIsSparedForAWhileAndOnlyThenMayTakeItsCoinsBack) {
    Level level = with_a_dash({}, 1);
    level.tuning.dash_time = 100;
    Game game = rivals_in(level, vec(16, 0));
    EXPECT_EQ(trains_after(game, dash_right, key::none).second, 0);
    EXPECT_EQ(trains_after(game, key::none, key::none).second, 0);
    game.state.players[1].train = 3;
    EXPECT_EQ(trains_after(game, key::none, key::none, knock_grace - 2).second, 3);
    trains_after(game, key::none, key::none);
    EXPECT_TRUE(game.saw(Happened::Knocked));

    Game left = rivals_in(with_a_dash({}, 500), vec(100, 0));
    trains_after(left, dash_right, key::none);
    for (Emitted& coin : left.state.emitted) coin.body = {left.place(1), {}};
    EXPECT_EQ(trains_after(left, key::none, key::none, knock_grace - 1).second, 0);
    EXPECT_EQ(trains_after(left, key::none, key::none).second, 6);
}

TEST(Rivals, OneThatHasJustRespawnedIsSpared) {
    Game game = rivals_in(with_a_dash({}, 10), vec(20, 0));
    game.state.players[1].invulnerable_ticks = 5;
    EXPECT_EQ(trains_after(game, dash_right, key::none), Trains(6, 6));
}

TEST(Rivals, AnEggKnocksAnyChickenButItsThrowerUnlessItHasBrokenOnTheWay) {
    const auto after_a_throw_past = [](const Thing& between) {
        Level level = coast({chicken(0, 0), between});
        level.tuning.egg_speed = px(400);
        Game game = rivals_in(level, vec(200, 0));
        game.state.players[0].heading = 0;
        return trains_after(game, key::action, key::none);
    };
    EXPECT_EQ(after_a_throw_past(wall(300, 0)), Trains(6, 0));
    EXPECT_EQ(after_a_throw_past(wall(100, 0)), Trains(6, 6));
    EXPECT_EQ(after_a_throw_past(thing(Kind::Fox, 100, 0, {.speed = 0})), Trains(6, 6));
}

TEST(Rivals, AStompKnocksTheOneBelowAndBouncesTheOneAbove) {
    Game game = rivals_in(platform({chicken(0, 84), ground()}), vec(0, 0));
    for (int n = 0; n < 60 && !game.saw(Happened::Knocked); ++n) game.wait();
    EXPECT_EQ(std::pair(game.state.players[0].train, game.state.players[1].train), Trains(0, 6));
    EXPECT_EQ(game.velocity(1).y, -game.level.tuning.stomp);

    Game side_by_side = rivals_in(platform({chicken(0, 84), ground()}), vec(40, 84));
    EXPECT_EQ(trains_after(side_by_side, key::right, key::left, 20), Trains(6, 6));
}

TEST(Rivals, AHawkHuntsTheLeaderAndOfEqualLeadersTheNearer) {
    const auto way_of_hawk = [](std::int32_t rivalry, double hawk_x, std::int64_t first, std::int64_t second) {
        Game game = rivals_in(walk({chicken(0, 0), thing(Kind::Hawk, hawk_x, 0)}), vec(200, 0), rivalry);
        award(game.state, game.state.players[0], first);
        award(game.state, game.state.players[1], second);
        return sign(game.wait().velocity(game.first(Kind::Hawk)).x);
    };
    EXPECT_EQ(way_of_hawk(knock_grace, 80, 4, 5), 1);
    EXPECT_EQ(way_of_hawk(knock_grace, 120, 5, 4), -1);
    EXPECT_EQ(way_of_hawk(knock_grace, 80, 5, 5), -1);
    EXPECT_EQ(way_of_hawk(knock_grace, 120, 5, 5), 1);
    EXPECT_EQ(way_of_hawk(0, 80, 4, 5), -1);
}

TEST(Rivals, TheSeedDecidesWhoHasTheFirstTie) {
    for (const ThingId seed : {0U, 1U}) {
        Level level = walk({chicken(0, 0), thing(Kind::Coin, 18, 0)});
        level.seed = seed;
        Game game = rivals_in(level, {});
        EXPECT_EQ(trains_after(game, key::right, key::right), seed == 0 ? Trains(7, 6) : Trains(6, 7));
    }
}

TEST(Rivals, WhatAFullTrainHasNoRoomForScoresForItsOwner) {
    Game game = rivals_in(walk({chicken(0, 0), thing(Kind::Coin, 118, 0)}), vec(100, 0));
    game.state.players[1].train = 40;
    trains_after(game, key::none, key::right);
    EXPECT_EQ(sole_leader(game.state), 1U);
}

TEST(Rivals, RivalryChangesNothingForOnePlayer) {
    Level level = with_a_dash({thing(Kind::Coin, 30, 0), thing(Kind::Hawk, 150, 40), thing(Kind::Exit, 90, 0)}, 10);
    level.tuning.train = 5;
    const State plain = Game(level).hold(dash_right, 120).state;
    level.tuning.rivalry = knock_grace;
    EXPECT_EQ(Game(level).hold(dash_right, 120).state, plain);
    EXPECT_GT(plain.score, 0);
}

}  // namespace
}  // namespace coop
