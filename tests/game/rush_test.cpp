// The parts of the coin rush: the train, trails, the chase, golden eggs, pace and the shower.
#include <gtest/gtest.h>

#include <set>

#include "game/parts/chase.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/train.hpp"
#include "game/random_parts.hpp"
#include "game/scene.hpp"

namespace coop {
namespace {

/// A row of coins to the right of the chicken, and then one more thing at x = 600.
Level coins_and_then(int coins, Kind last) {
    Level level = walk({chicken(0, 0), thing(last, 600, 0)});
    for (int n = 1; n <= coins; ++n) level.things.push_back(thing(Kind::Coin, 20 * n, 0));
    level.tuning.train = 5;
    return level;
}

Thing sleeper(double x, double y) {
    Thing fox = thing(Kind::Fox, x, y, {.value = 10});
    fox.sleeps = 1;
    fox.range = px(48);
    return fox;
}

Thing trail_coin(int trail, double x, double y) {
    Thing coin = thing(Kind::Coin, x, y);
    coin.trail = trail;
    return coin;
}

/// Holds the keys until that happens, and returns whether it did within ten seconds.
bool comes_about(Game& game, Keys keys, Happened what) {
    for (int n = 0; n < 600; ++n) {
        if (game.hold(keys).saw(what)) return true;
    }
    return false;
}

TEST(Train, ScoresOnlyAtTheCoopAndMoreForBeingLonger) {
    for (const auto& [coins, score] : {std::pair(4, 4), {5, 10}, {12, 36}}) {
        Level level = coins_and_then(coins, Kind::Exit);
        level.tuning.streak = 60;
        Game game(level);
        EXPECT_EQ(game.hold(key::right, 100).state.score, 0);
        EXPECT_EQ(game.state.players[0].train, coins);
        EXPECT_EQ(game.hold(key::right, 100).state.score, score);
        EXPECT_EQ(game.state.players[0].train, 0);
    }
}

TEST(Train, WhenFullLetsFurtherCoinsScoreOnceAndCanReachATarget) {
    Level level = with_goal(coins_and_then(20, Kind::Exit), Goal::Score);
    level.tuning.train = 1;
    level.target = 8 * 8 + 12;
    const State end = Game(level).hold(key::right, 200).state;
    EXPECT_EQ(std::pair(end.score, end.status), std::pair(level.target, Status::Won));
}

TEST(Train, IsScatteredByAHurtAsLooseCoinsThatSoonGo) {
    Game game(coins_and_then(12, Kind::Spikes));
    ASSERT_TRUE(comes_about(game, key::right, Happened::Scattered));
    EXPECT_EQ(game.state.players[0].train, 0);
    ASSERT_EQ(game.state.emitted.size(), 12U);
    for (const Emitted& each : game.state.emitted) EXPECT_TRUE(game.level.has(each.id, Loose));
    EXPECT_TRUE(game.wait(200).state.emitted.empty());
    EXPECT_EQ(game.state.score, 0);
}

TEST(Train, IsEachPlayersOwn) {
    Level level = coins_and_then(6, Kind::Exit);
    level.things.push_back(chicken(0, 0));
    Game game(level);
    const Keys keys = keys_for(1, key::right);
    for (int n = 0; n < 60; ++n) step(game.level, game.state, keys, game.scratch);
    EXPECT_EQ(std::pair(game.state.players[0].train, game.state.players[1].train), std::pair(0, 6));
    EXPECT_EQ(footprint(game.level, game.state, 1, 10), game.box(1).centre() - vec(40, 0));
}

TEST(Trails, ClearingOneHalfLaysAnotherTrailInTheOther) {
    Game game(walk({chicken(0, 0), trail_coin(1, -40, 0), trail_coin(1, -80, 0), trail_coin(2, -40, 90),
                    trail_coin(1, 40, 0), trail_coin(2, 80, 0), trail_coin(2, 120, 0)}));
    EXPECT_EQ(game.live(Kind::Coin), 3);
    EXPECT_EQ(game.hold(key::left, 10).live(Kind::Coin), 2);
    ASSERT_TRUE(comes_about(game, key::left, Happened::Relaid));
    EXPECT_EQ(game.live(Kind::Coin), 3);
    ASSERT_TRUE(comes_about(game, key::right, Happened::Relaid));
    EXPECT_EQ(std::pair(game.state.score, game.live(Kind::Coin)), std::pair(std::int64_t{5}, 1));
    EXPECT_EQ(game.state.left_trail, 2);
}

TEST(Trails, TheSeedChoosesTheNextAndALoneHalfRelaysItself) {
    std::set<int> chosen;
    for (int seed = 0; seed < 20; ++seed) {
        Level level = walk({chicken(0, 0), trail_coin(1, 40, 0), trail_coin(2, 40, 90), trail_coin(3, 40, 180)});
        level.seed = seed;
        chosen.insert(Game(level).hold(key::right, 20).state.right_trail);
    }
    EXPECT_EQ(chosen, (std::set{2, 3}));
}

TEST(Chase, WokenFoxesRunInTheChickensFootprintsInAnyMode) {
    for (Level level :
         {walk({chicken(0, 84)}), platform({chicken(0, 84), ground()}), coast({chicken(0, 84, {.vx = 4})})}) {
        level.things.insert(level.things.end(), {sleeper(100, 84), sleeper(200, 84), sleeper(-200, 84)});
        Game game(level);
        game.hold(level.mode == Mode::Fly ? key::none : key::right, 300);
        const ThingId fox = game.first(Kind::Fox);
        EXPECT_EQ(game.place(fox), vec(-200, 84));
        EXPECT_EQ(game.place(fox + 1), game.place() - vec(4 * 45, 0));
        EXPECT_EQ(game.place(fox + 2), game.place() - vec(4 * 54, 0));
        EXPECT_EQ(game.state.players[0].deaths, 0);
    }
}

TEST(Chase, CatchesAChickenThatStopsAndThenGoesHome) {
    Game game(walk({chicken(0, 0), sleeper(100, 30)}));
    game.hold(key::right, 200);
    ASSERT_TRUE(comes_about(game, key::none, Happened::Hurt));
    EXPECT_EQ(game.place(game.first(Kind::Fox)), vec(100, 30));
    EXPECT_TRUE(is_drowsy(game.level, game.state, game.first(Kind::Fox)));
}

TEST(Chase, EndsWithBankingAndNeverBeginsThroughAWall) {
    Level level = coins_and_then(1, Kind::Exit);
    level.things.insert(level.things.end(), {sleeper(100, 30), sleeper(100, -30), wall(0, -10, 200, 4)});
    Game game(level);
    const ThingId fox = game.first(Kind::Fox);
    game.hold(key::right, 100);
    EXPECT_FALSE(is_on_the_scent(game.state, fox));
    EXPECT_TRUE(is_on_the_scent(game.state, fox + 1));
    ASSERT_TRUE(comes_about(game, key::right, Happened::Banked));
    EXPECT_EQ(game.place(fox + 1), vec(100, 30));
}

TEST(GoldenEgg, LetsTheChickenCatchTheLineForMoreEachAndTheyComeBack) {
    Thing egg = thing(Kind::Coin, 700, 0, {.value = 0});
    egg.scares = 200;
    Level level = walk({chicken(0, 0), egg, sleeper(100, 30), sleeper(150, 30), sleeper(200, 30)});
    for (Thing& each : level.things) each.back = each.sleeps * 60;
    Game game(level);
    ASSERT_TRUE(comes_about(game, key::right, Happened::Collected));
    EXPECT_EQ(game.hold(key::left, 190).state.score, 10 + 20 + 30);
    EXPECT_EQ(game.live(Kind::Fox), 0);
    EXPECT_EQ(game.wait(20).live(Kind::Fox), 3);
    EXPECT_EQ(game.place(game.first(Kind::Fox)), vec(100, 30));
    EXPECT_EQ(std::pair(game.state.players[0].deaths, game.state.players[0].catches), std::pair(0, 0));
}

TEST(Pace, RisesWithTheStreakToItsTop) {
    Level level = walk({chicken(0, 0)});
    for (int n = 1; n <= 50; ++n) level.things.push_back(thing(Kind::Coin, 20 * n, 0));
    level.tuning.streak = 30;
    level.tuning.pace = ratio(1.5);
    Game game(level);
    EXPECT_EQ(game.hold(key::right, 5).velocity().x, px(4));
    EXPECT_EQ(game.hold(key::right, 190).velocity().x, px(6));
    EXPECT_EQ(game.hold(key::right, 100).velocity().x, px(4));
}

TEST(Shower, FallsOnlyInTheLastTicks) {
    Level level = walk({chicken(0, 0), wall(500, 500)});
    level.time_limit = 100;
    const std::int32_t fountain = add_emitter(level, thing(Kind::Coin, 0, 0), {.every = 1, .last = 20});
    level.things.back().emit = fountain;
    Game game(level);
    EXPECT_EQ(shower_ticks(game.level), 20);
    EXPECT_TRUE(game.wait(80).state.emitted.empty());
    EXPECT_EQ(game.wait(20).state.emitted.size(), 20U);
}

}  // namespace
}  // namespace coop
