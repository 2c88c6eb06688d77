// The parts of a score chase: streaks, lurking hawks and gates that follow the score.
#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

/// A row of coins, which a chicken that holds right takes one every `ticks_apart`.
Level coin_row(int coins, int ticks_apart, int streak) {
    Level level = walk({chicken(0, 0)});
    for (int n = 0; n < coins; ++n) level.things.push_back(thing(Kind::Coin, 18 + 4 * ticks_apart * n, 0));
    level.tuning.streak = streak;
    return level;
}

std::int64_t score_of(const Level& level) { return Game(level).hold(key::right, 600).state.score; }

TEST(Streaks, MultiplyCoinsThatComeInTime) {
    EXPECT_EQ(score_of(coin_row(12, 10, 10)), 5 + 5 * 2 + 2 * 3);
    EXPECT_EQ(score_of(coin_row(12, 11, 10)), 12);
    EXPECT_EQ(score_of(coin_row(12, 1, 0)), 12);
}

TEST(Streaks, StopAtTheTopMultiplier) {
    EXPECT_EQ(score_of(coin_row(50, 5, 10)) - score_of(coin_row(49, 5, 10)), top_multiplier);
}

TEST(Streaks, EndWithALostLife) {
    Level level = coin_row(6, 5, 1000);
    level.things.push_back(thing(Kind::Spikes, 176, 0));
    Game game(level);
    EXPECT_EQ(multiplier(game.hold(key::right, 40).state.players[0]), 2);
    EXPECT_EQ(multiplier(game.hold(key::right).state.players[0]), 1);
}

TEST(Streaks, KeepALurkingHawkAtHome) {
    Level level = coin_row(1, 1, 60);
    level.things.push_back(thing(Kind::Hawk, 0, 200));
    level.things.back().lurks = 1;
    Game game(level);
    const ThingId hawk = game.first(Kind::Hawk);
    EXPECT_EQ(game.hold(key::right).wait(50).place(hawk), vec(0, 200));
    EXPECT_LT(game.wait(20).place(hawk).y, px(200));
}

TEST(Gates, ReverseWhenTheScoreIsReached) {
    Level level = coin_row(3, 10, 0);
    for (const int open : {0, 1}) {
        level.things.push_back(thing(Kind::Gate, 50 * open, 100, {.open = open}));
        level.things.back().score = 2;
    }
    Game game(level);
    EXPECT_TRUE(is_live(game.hold(key::right, 11).state, game.first(Kind::Gate)));
    EXPECT_FALSE(is_live(game.wait().state, game.first(Kind::Gate)));
    EXPECT_EQ(game.live(Kind::Gate), 1);
}

TEST(Gates, ThatTheScoreShutsBuryNoEndlessCoin) {
    Level level = coin_row(1, 1, 0);
    level.things.push_back(thing(Kind::Coin, 100, 100));
    level.things.push_back(thing(Kind::Gate, 100, 100, {.open = 1}));
    level.things.back().score = 1;
    const Box gate = level.things.back().box;
    Game game(with_goal(bounded(level, Edges::Clamp, box(0, 0, 400, 400)), Goal::Endless));
    game.hold(key::right, 3);
    ASSERT_EQ(game.live(Kind::Gate), 1);
    EXPECT_EQ(game.live(Kind::Coin), 2);
    for (const ThingId id : game.level.ids(Kind::Coin))
        EXPECT_FALSE(overlaps(box_of(game.level, game.state, id), gate));
}

}  // namespace
}  // namespace coop
