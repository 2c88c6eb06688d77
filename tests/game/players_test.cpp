// Two to four chickens: what each has to itself, what they share, and that no seat is the better one.
#include <gmock/gmock.h>

#include <numeric>
#include <utility>

#include "collision/property.hpp"
#include "game/fingerprint.hpp"
#include "game/players.hpp"
#include "game/random_parts.hpp"

namespace coop {
namespace {

void hold_each(Game& game, std::array<Keys, 2> keys, int ticks = 1) {
    for (int n = 0; n < ticks; ++n) step(game.level, game.state, keys[0] | keys_for(1, keys[1]), game.scratch);
}

Game game_for(std::size_t players, const Level& level) { return Game(with_players(Game(level).level, players)); }

/// Two fast chickens that close on the origin from either side. The first has `head_start` px less to go.
Game closing_in(std::vector<Thing> things, int head_start) {
    things.push_back(chicken(0, 0));
    Level level = walk(things);
    level.goal = Goal::Exit;
    level.tuning.speed = px(200);
    Game game = game_for(2, level);
    game.state.bodies[0].corner.x = px(-100) + head_start * pixel;
    game.state.bodies[1].corner.x = px(100);
    hold_each(game, {key::right, key::left});
    return game;
}

std::vector<std::int64_t> scores(const Game& game) {
    std::vector<std::int64_t> all;
    all.reserve(max_players);
    for (const Player& player : game.state.players) all.push_back(player.score);
    return all;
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

TEST(Players, EachCoinOnACrossingGoesToWhoeverReachesItFirst) {
    const std::vector<Thing> row{thing(Kind::Coin, -60, 0), thing(Kind::Coin, 0, 0), thing(Kind::Coin, 60, 0)};
    EXPECT_THAT(scores(closing_in(row, 1)), testing::ElementsAre(2, 1));
    EXPECT_THAT(scores(closing_in(row, -1)), testing::ElementsAre(1, 2));
    EXPECT_EQ(closing_in(row, 1).state.score, 3);
}

TEST(Players, TiesGoToEachInTurnEvenWithinATick) {
    std::vector<Thing> things(12, thing(Kind::Coin, 18, 0));
    things.push_back(chicken(0, 0));
    Game game = game_for(4, walk(things));
    step(game.level, game.state, key::right | keys_for(1, key::right) | keys_for(3, key::right), game.scratch);
    EXPECT_THAT(scores(game), testing::ElementsAre(4, 4, 0, 4));
}

TEST(Players, AKeyOpensTheDoorOnlyToOneThatComesAfterItIsTaken) {
    const std::vector<Thing> things{thing(Kind::Key, -40, 0), thing(Kind::Door, 40, 0)};
    EXPECT_EQ(closing_in(things, 1).place(1).x, px(-100));
    EXPECT_EQ(closing_in(things, -1).place(1).x, px(56));
}

TEST(Players, OneAtTheExitWinsForAllAndNothingIsTouchedAfterThat) {
    const Game game = closing_in({thing(Kind::Exit, -60, 0), thing(Kind::Coin, 70, 0), thing(Kind::Spikes, 30, 0)}, 0);
    EXPECT_EQ(game.state.status, Status::Won);
    EXPECT_THAT(scores(game), testing::ElementsAre(0, 1));
    EXPECT_EQ(game.state.players[1].deaths, 0);
    EXPECT_EQ(game.place(1).x, px(76));
}

TEST(Players, ACheckpointIsSharedAndOneLeftStandingOnTheLastDoesNotTakeItBack) {
    Game game = game_for(2, walk({chicken(0, 0), thing(Kind::Checkpoint, 0, 0), thing(Kind::Checkpoint, 100, 0),
                                  thing(Kind::Spikes, 0, 40)}));
    hold_each(game, {key::none, key::right}, 50);
    hold_each(game, {key::down, key::none}, 8);
    EXPECT_EQ(game.place(0), (Vec{px(100), 0}));
}

TEST(Players, ACoinBetweenTwoMagnetsGoesToTheNearer) {
    Game game = game_for(2, walk({chicken(0, 0), thing(Kind::Coin, 60, 0), thing(Kind::Magnet, 0, 900)}));
    game.state.bodies[0].corner.x = px(110);
    game.state.players[0].magnet = game.state.players[1].magnet = 100;
    EXPECT_THAT(scores(game.wait(20)), testing::ElementsAre(1, 0));
}

TEST(Players, OneLeftBehindIsCarriedToTheOtherEvenBackTowardsTheStart) {
    Game game = game_for(2, walk({chicken(0, 0)}));
    hold_each(game, {key::none, key::right}, 160);
    EXPECT_EQ(game.place(0).x, 0);
    hold_each(game, {key::none, key::right});
    EXPECT_EQ(game.place(0).x, px(644));
    EXPECT_THAT(players_who(game, Happened::Carried), testing::ElementsAre(0));
    hold_each(game, {key::none, key::left}, 161);
    EXPECT_EQ(std::pair(game.place(0).x, game.place(1).x), std::pair(0, 0));
}

TEST(Players, OneThatRespawnsFarBackIsCarriedForwardAndNeverPullsTheOtherBack) {
    Game game = game_for(2, walk({chicken(0, 0), thing(Kind::Spikes, 800, 20)}));
    hold_each(game, {key::right, key::right}, 200);
    hold_each(game, {key::down, key::none}, 3);
    EXPECT_EQ(game.state.players[0].deaths, 1);
    EXPECT_EQ(std::pair(game.place(0).x, game.place(1).x), std::pair(px(800), px(800)));
}

TEST(Players, NoOneIsCarriedDownAPitOrAcrossAnArena) {
    Game fall = game_for(2, bounded(playground(Mode::Platform, {chicken(0, 0), thing(Kind::Wall, 0, 16)}), Edges::Pit,
                                    box(0, 0, 400, 2000)));
    while (fall.state.players[1].deaths == 0) hold_each(fall, {key::none, key::right});
    EXPECT_EQ(fall.place(0), Vec{});

    Game arena = game_for(2, with_goal(walk({chicken(0, 0)}), Goal::Jackpot));
    hold_each(arena, {key::none, key::right}, 200);
    EXPECT_EQ(arena.place(0), Vec{});
}

TEST(Players, ALevelIsTheSameLevelHoweverManyPlayIt) {
    const Level level = walk({chicken(0, 0), thing(Kind::Coin, 60, 0)});
    EXPECT_EQ(fingerprint(game_for(3, level).level), fingerprint(Game(level).level));
}

/// `state` with two players' places at the table exchanged.
State with_seats_swapped(State state, ThingId a, ThingId b) {
    const auto swapped = [&](ThingId id) { return id == a ? b : id == b ? a : id; };
    std::swap(state.players[a], state.players[b]);
    std::swap(state.players[a].id, state.players[b].id);
    std::swap(state.bodies[a], state.bodies[b]);
    for (auto& egg : state.eggs) egg.thrower = swapped(egg.thrower);
    for (std::size_t n = 0; n < state.footprints.size(); n += state.players.size())
        std::swap(state.footprints[n + a], state.footprints[n + b]);
    for (ThingState& kept : state.thing_states) kept.chasing.quarry = swapped(kept.chasing.quarry);
    return state;
}

TEST(Players, SwappingTwoPlayersKeysSwapsTheirRunsTiesAside) {
    int compared = 0, scored = 0;
    for_random_scenes(1000, 25, [&](Dice& dice, const Parts& parts) {
        const auto count = static_cast<ThingId>(dice.between(2, max_players));
        const auto a = static_cast<ThingId>(dice.between(0, static_cast<int>(count) - 1)), b = (a + 1) % count;
        Game game = game_for(count, random_level_with_parts(dice, parts)), twin = game;
        std::vector<std::vector<Keys>> own(count);
        for (std::vector<Keys>& keys : own) keys = random_keys(dice, 60);
        for (std::size_t tick = 0; tick < 60 && game.state.status == Status::Playing; ++tick) {
            Keys keys = key::none, swapped = key::none;
            for (ThingId n = 0; n < count; ++n) {
                keys |= keys_for(n, own[n][tick]);
                swapped |= keys_for(n == a ? b : n == b ? a : n, own[n][tick]);
            }
            step(game.level, game.state, keys, game.scratch);
            step(twin.level, twin.state, swapped, twin.scratch);
            const State expected = with_seats_swapped(game.state, a, b);
            if (game.scratch.settled_a_tie || twin.scratch.settled_a_tie) {
                twin.state = expected;
                continue;
            }
            ++compared;
            RC_ASSERT(twin.state == expected);
            RC_ASSERT(std::accumulate(game.state.players.begin(), game.state.players.end(), std::int64_t{0},
                                      [](std::int64_t sum, const Player& player) { return sum + player.score; }) ==
                      game.state.score);
        }
        scored += game.state.score > 0 ? 1 : 0;
    });
    EXPECT_GT(compared, 30'000);
    EXPECT_GT(scored, 100);
}

TEST(Players, NoTickEndsWithAnyOfThemInsideASolidAndEachPathIsInOnePiece) {
    for_random_scenes(500, 25, [&](Dice& dice, const Parts& parts) {
        Game game = game_for(max_players, random_level_with_parts(dice, parts));
        const std::vector<Keys> own = random_keys(dice, 60 * max_players);
        for (std::size_t tick = 0; tick < 60; ++tick) {
            Keys keys = key::none;
            for (std::size_t n = 0; n < max_players; ++n) keys |= keys_for(n, own[60 * n + tick]);
            step(game.level, game.state, keys, game.scratch);
            if (game.state.status != Status::Playing) return;
            for (const Player& player : game.state.players) {
                TickFraction reached = tick_start;
                for (const Segment& segment : game.scratch.path(game.scratch.movers[player.id]))
                    RC_ASSERT(std::exchange(reached, segment.end) == segment.begin);
                RC_ASSERT(reached == tick_end);
                for (ThingId solid = 0; solid < game.level.things.size() && !player.respawn_blocked; ++solid)
                    RC_ASSERT(!game.level.has(solid, Solid) || !is_live(game.state, solid) ||
                              !overlaps(game.box(player.id), game.box(solid)));
            }
        }
    });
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
