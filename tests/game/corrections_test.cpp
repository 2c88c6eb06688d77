// Each corrected rule: what happens today, and that a replay of the first revision still has the old way.
#include <gtest/gtest.h>

#include "collision/property.hpp"
#include "game/scene.hpp"

namespace coop {
namespace {

Level as_recorded_long_ago(Level level) {
    level.revision = 1;
    return level;
}

Level with_flaps(std::vector<Thing> things, double glide = 0) {
    Level level = platform(std::move(things));
    level.tuning.flaps = 1;
    level.tuning.glide = fixed(glide);
    return level;
}

int ticks_until(Game game, Happened what, int keys = key::none) {
    while (!game.hold(keys).saw(what) && game.state.tick < 2000) continue;
    return game.state.tick;
}

TEST(Corrections, AFlapNeverLowersARiseAndIsKeptForLater) {
    const Level level = with_flaps({chicken(0, 0), thing(Kind::Spring, -8, 100, 32, 16, {.power = 18})});
    const int launch = ticks_until(Game(level), Happened::Bounced);
    const double untouched = Game(level).wait(launch).apex(key::none, 40);
    for (int late = 0; late < 18; ++late) {
        Game game(level);
        EXPECT_EQ(game.wait(launch + late).apex(key::up, 40 - late), untouched) << late;
        EXPECT_EQ(game.state.players[0].flaps_used, 0);
    }
    EXPECT_GT(Game(as_recorded_long_ago(level)).wait(launch).apex(key::up, 40), untouched + 200);
}

TEST(Corrections, APressWithinTheGraceOfLandingIsAJumpFromTheGround) {
    const Thing ledge = thing(Kind::Ledge, -50, 100, 100, 8),
                lift = thing(Kind::Lift, -50, 160, 100, 8, {.dy = -200, .speed = 2});
    for (const Thing& floor : {ground(), ledge, lift}) {
        for (const double glide : {0.0, 1.5}) {
            const Level level = with_flaps({chicken(0, -100), floor}, glide);
            const int landing = ticks_until(Game(level), Happened::Landed);
            for (int early = 1; early <= level.tuning.jump_grace + 3; ++early) {
                Game game(level);
                game.wait(landing - early).hold(key::up, early + 1);
                const bool within_grace = early <= level.tuning.jump_grace;
                EXPECT_EQ(game.saw(Happened::Jumped), within_grace) << early;
                EXPECT_EQ(game.state.players[0].flaps_used, within_grace ? 0 : 1) << early;
            }
            EXPECT_TRUE(Game(as_recorded_long_ago(level)).wait(landing - 2).hold(key::up).saw(Happened::Flapped));
        }
    }
}

TEST(Corrections, APressOverSpikesIsAFlapAtOnce) {
    const Level level = with_flaps({chicken(0, -100), ground(), thing(Kind::Spikes, -8, 92, 32, 8)});
    EXPECT_TRUE(Game(level).wait(ticks_until(Game(level), Happened::Hurt) - 2).hold(key::up).saw(Happened::Flapped));
}

TEST(Corrections, APressThatWaitsIsAFlapIfTheGroundIsMissedAfterAll) {
    const Level level = with_flaps({chicken(0, -100), wall(-100, 100, 101, 32)});
    Game game(level);
    game.wait(ticks_until(game, Happened::Landed) - 5);
    EXPECT_FALSE(game.hold(key::up).saw(Happened::Flapped));
    EXPECT_TRUE(game.hold(key::up | key::right).saw(Happened::Flapped));
}

TEST(Corrections, HoldingJumpNeverLowersATrampolinesBounce) {
    Level level = platform({chicken(0, -300), thing(Kind::Trampoline, -8, 100, 32, 12)});
    level.tuning.glide = px(1.5);
    level.tuning.boost = 0;
    const auto bounce = [](const Level& played, int wait, int keys) {
        Game game(played);
        return game.wait(wait).hold(keys, ticks_until(game, Happened::Bounced, keys) - wait).velocity().y;
    };
    const Fixed plain = bounce(level, 0, key::none);
    for (int wait = 0; wait < 38; ++wait) EXPECT_LE(bounce(level, wait, key::up), plain) << wait;
    EXPECT_EQ(bounce(as_recorded_long_ago(level), 30, key::up), px(-10));
}

TEST(Corrections, WindDoesNotLiftAChickenThatStandsButHelpsItsJump) {
    for (const double power : {5.0, 50.0}) {
        const Level level =
            platform({chicken(0, 84), ground(), thing(Kind::Wind, -99, -99, 199, 199, {.power = power, .facing = Up})});
        Game game(level);
        EXPECT_EQ(game.apex(key::none, 60), 84);
        EXPECT_EQ(game.hold(key::up).place(), vec(0, 74 - power));
        EXPECT_LT(Game(as_recorded_long_ago(level)).apex(key::none, 60), 84);
    }
}

TEST(EggRest, SetsTheRateWhetherTheKeyIsTappedOrHeld) {
    Level level = coast({chicken(0, 0)});
    level.tuning.egg_rest = 10;
    Game tapped(level);
    for (int n = 0; n < 12; ++n) tapped.hold(key::action).wait();
    EXPECT_EQ(tapped.state.eggs.size(), 3U);
    EXPECT_EQ(Game(level).hold(key::action, 20).state.eggs.size(), 2U);
    EXPECT_EQ(Game(level).hold(key::action, 21).state.eggs.size(), 3U);
}

TEST(Diagonal, SlowsBothAxesOfAWalkAndOfADashOnlyOnASlant) {
    Level level = walk({chicken(0, 0)});
    level.tuning.diagonal = ratio(0.75);
    level.tuning.dash = px(12);
    EXPECT_EQ(Game(level).hold(key::right | key::down, 10).place(), vec(30, 30));
    EXPECT_EQ(Game(level).hold(key::right | key::down | key::up, 10).place(), vec(40, 0));
    EXPECT_EQ(Game(level).hold(key::left | key::up | key::action).place(), vec(-9, -9));
}

TEST(Corrections, AFoxThatFallsIntoThePitPaysForEveryHitThatItHadLeft) {
    const Level level =
        bounded(platform({chicken(0, 84), wall(0, 100), thing(Kind::Fox, 300, 0, {.speed = 0, .value = 2, .hits = 3})}),
                Edges::Pit);
    EXPECT_EQ(Game(level).wait(200).state.score, 6);
    EXPECT_EQ(Game(as_recorded_long_ago(level)).wait(200).state.score, 0);
}

TEST(Corrections, ALostLifeBringsBackWhatCrumbledSinceTheLastCheckpoint) {
    const auto block = [](double x, double y, int delay) {
        return thing(Kind::Crumble, x, y, {.delay = delay, .back = 0});
    };
    const Level level = walk({chicken(0, 0), block(20, 0, 0), thing(Kind::Checkpoint, 60, 0), block(100, 0, 0),
                              block(140, 0, 50), thing(Kind::Spikes, 124, 30)});
    const auto after_a_lost_life = [](const Level& played) {
        Game game(played);
        game.hold(key::right, 40).hold(key::down, 5).wait(100);
        EXPECT_EQ(game.state.lives, 2);
        const ThingId first = game.first(Kind::Crumble);
        return std::array{is_live(game.state, first), is_live(game.state, first + 1), is_live(game.state, first + 2)};
    };
    EXPECT_EQ(after_a_lost_life(level), (std::array{false, true, true}));
    EXPECT_EQ(after_a_lost_life(as_recorded_long_ago(level)), (std::array{false, false, false}));
}

TEST(Corrections, AnEnemyThatWaitsToComeHoldsBackNoOtherAndComesOnlyOnce) {
    Level level = walk({chicken(0, 0), thing(Kind::Coin, 0, 0, {.value = 5}), thing(Kind::Fox, 50, 0, {.speed = 0}),
                        thing(Kind::Fox, 1000, 0, {.speed = 0})});
    level.things[2].after = 1;
    level.things[3].after = 2;
    EXPECT_EQ(Game(as_recorded_long_ago(level)).wait(5).live(Kind::Fox), 0);
    Game game(level);
    EXPECT_EQ(game.wait(5).live(Kind::Fox), 1);
    set_live(game.state, game.first(Kind::Fox) + 1, false);
    EXPECT_EQ(game.hold(key::left, 40).live(Kind::Fox), 1);
    EXPECT_TRUE(is_live(game.state, game.first(Kind::Fox)));
}

TEST(Corrections, StopsOnAStraightRouteChangeNothing) {
    for_random_scenes(200, 0, [](Dice& dice, const Parts&) {
        std::vector<Vec> stops(1);
        for (int n = dice.between(2, 9); n > 0; --n) stops.push_back(stops.back() + Vec{dice.between(1, px(40)), 0});
        const Fixed speed = dice.between(px(0.5), px(30));
        const Timetable with = make_timetable(stops, false, speed, 0, false);
        const Timetable without = make_timetable(std::array{Vec{}, stops.back()}, false, speed, 0, false);
        RC_ASSERT(with.period == without.period);
        for (int tick = 0; tick < with.period; ++tick) RC_ASSERT(offset_at(with, tick).x == offset_at(without, tick).x);
    });
}

TEST(Corrections, ALoopKeepsItsSpeedRoundEveryCorner) {
    const std::array square{Vec{}, vec(60, 0), vec(60, 60), vec(0, 60)};
    EXPECT_EQ(make_timetable(square, true, px(8), 0, false).period, 30);
    EXPECT_EQ(offset_at(make_timetable(square, true, px(8), 0, false), 8), vec(60, 4));
    EXPECT_EQ(make_timetable(square, true, px(8), 0, true).period, 32);
    EXPECT_EQ(make_timetable(square, true, px(8), 1, false).period, 36);
}

/// The furthest right that any of 200 endless coins is put, in a corridor with a `barrier` at x = 100.
double furthest_coin(Level level, const Thing& barrier) {
    level.things = {chicken(0, 0), thing(Kind::Coin, 50, 0), barrier};
    level.goal = Goal::Endless;
    Game game(bounded(level, Edges::Clamp, box(0, 0, 2000, 32)));
    Fixed furthest = 0;
    for (int n = 0; n < 200; ++n) {
        const ThingId coin = game.first(Kind::Coin);
        set_live(game.state, coin, false);
        game.state.coins_left = 0;
        EXPECT_TRUE(is_live(game.wait().state, coin));
        furthest = std::max(furthest, game.box(coin).right());
    }
    return to_pixels(furthest);
}

TEST(Corrections, AnEndlessCoinComesOnlyWhereTheChickenCanGetAsThingsStand) {
    const auto barrier = [](Kind kind, const With& with = {}) { return thing(kind, 100, 0, 32, 32, with); };
    for (const Kind kind : {Kind::Gate, Kind::Bale, Kind::Door}) EXPECT_LE(furthest_coin(walk({}), barrier(kind)), 100);
    EXPECT_GT(furthest_coin(walk({}), barrier(Kind::Gate, {.open = 1})), 1000);
    EXPECT_GT(furthest_coin(walk({}), barrier(Kind::Crumble)), 1000);
    EXPECT_GT(furthest_coin(coast({}), barrier(Kind::Bale)), 1000);
    EXPECT_GT(furthest_coin(as_recorded_long_ago(walk({})), barrier(Kind::Gate)), 1000);
}

TEST(Corrections, AHeapThatFormsInPlayEndsTheRunBeforeItsPairsFillTheMemory) {
    Level level = bounded(walk({chicken(0, 0)}), Edges::Clamp, box(0, 0, 64, 64));
    for (int n = 0; n < 10'000; ++n) level.things.push_back(thing(Kind::Ball, 100 + 32 * n, 100));
    for (const Broadphase broadphase : {Broadphase::Grid, Broadphase::Cached}) {
        Game game(level);
        game.scratch.broadphase = broadphase;
        EXPECT_TRUE(game.wait(3).state.overloaded);
        EXPECT_EQ(game.state.status, Status::Lost);
        EXPECT_LT(game.scratch.pairs.capacity(), 4 * max_pairs);
    }
}

TEST(Corrections, EggsThatLieTogetherMakeNoPairs) {
    Level level = coast({chicken(0, 0)});
    level.tuning.egg_speed = 0;
    level.tuning.egg_life = 36'000;
    level.tuning.egg_rest = 1;
    Game game(level);
    EXPECT_EQ(game.hold(key::action, 500).state.eggs.size(), 500U);
    EXPECT_TRUE(game.scratch.pairs.empty());
}

}  // namespace
}  // namespace coop
