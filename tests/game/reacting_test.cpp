// The things that the chicken changes: switches, gates, crumbles, bales and tough enemies.
#include <gtest/gtest.h>

#include "game/goals.hpp"
#include "game/scene.hpp"

namespace coop {
namespace {

TEST(Switches, FlipOnceForEachEntryAndTheGateFollowsATickLater) {
    Game game(walk({chicken(0, 0), thing(Kind::Switch, 18, 0), thing(Kind::Gate, 0, 100)}));
    EXPECT_EQ(game.hold(key::right).live(Kind::Gate), 1);
    EXPECT_EQ(game.wait().live(Kind::Gate), 0);
    EXPECT_EQ(game.wait(30).live(Kind::Gate), 0);
    EXPECT_EQ(game.hold(key::left).hold(key::right).wait().live(Kind::Gate), 1);
}

TEST(Switches, TwoOfAColourInOneSweepFlipItOnce) {
    Game game(walk({chicken(0, 0), thing(Kind::Switch, 100, 0), thing(Kind::Switch, 300, 0),
                    thing(Kind::Switch, 400, 0, {.colour = 1})},
                   1000));
    EXPECT_EQ(game.hold(key::right).state.colours_on, 0b11U);
}

TEST(Switches, EndAnEggThatFlipsThem) {
    Game game(coast({chicken(0, 0), thing(Kind::Switch, 60, 0), thing(Kind::Switch, 120, 0)}));
    EXPECT_EQ(game.hold(key::action, 30).state.colours_on, 1U);
    EXPECT_TRUE(game.state.eggs.empty());
}

TEST(Switches, ATimedOneKeepsItsGateOpenForThatManyTicks) {
    Game game(walk({chicken(0, 0), thing(Kind::Switch, 18, 0, {.time = 10}), thing(Kind::Gate, 0, 100)}));
    game.hold(key::right);
    int open = 0;
    for (int n = 0; n < 40; ++n) open += 1 - game.wait().live(Kind::Gate);
    EXPECT_EQ(open, 10);
}

TEST(Gates, WaitToShutUntilTheChickenIsOut) {
    Game game(walk({chicken(0, 0), thing(Kind::Switch, 18, 0), thing(Kind::Gate, 10, 0, 30, 16, {.open = 1})}));
    EXPECT_EQ(game.hold(key::right).wait(20).live(Kind::Gate), 0);
    EXPECT_EQ(game.place(), vec(4, 0));
    EXPECT_EQ(game.hold(key::right, 12).live(Kind::Gate), 1);
}

TEST(Gates, StopADashThroughWindInTheTickThatTheyShut) {
    Level level = walk({chicken(0, 0), thing(Kind::Switch, 18, 0), thing(Kind::Wind, 0, 0, 100, 16, {.power = 3}),
                        thing(Kind::Gate, 200, 0, 1, 16, {.open = 1})});
    level.tuning.dash = max_speed;
    EXPECT_EQ(Game(level).wait().hold(key::action).place(), vec(184, 0));
}

TEST(Switches, BalesAndHitsOutlastALostLife) {
    Level level = walk({chicken(0, 0), thing(Kind::Switch, 30, 0), thing(Kind::Bale, 60, 0),
                        thing(Kind::Fox, 90, 0, {.speed = 0, .hits = 3}), thing(Kind::Spikes, 150, 0)});
    level.tuning.dash = px(200);
    Game game(level);
    ASSERT_EQ(game.hold(key::action).wait(60).state.lives, 2);
    EXPECT_EQ(game.state.colours_on, 1U);
    EXPECT_EQ(game.live(Kind::Bale), 0);
    EXPECT_EQ(hits_left(game.level, game.state, game.first(Kind::Fox)), 2);
}

TEST(Crumbles, GoAfterTheirDelayAndComeBack) {
    Game game(platform({chicken(0, 84), thing(Kind::Crumble, 0, 100, {.delay = 10, .back = 40})}));
    ASSERT_TRUE(game.wait().saw(Happened::Cracked));
    EXPECT_EQ(game.wait(9).live(Kind::Crumble), 1);
    EXPECT_EQ(game.wait().live(Kind::Crumble), 0);
    EXPECT_EQ(game.wait(39).live(Kind::Crumble), 0);
    EXPECT_EQ(game.wait().live(Kind::Crumble), 1);
}

TEST(Crumbles, DoNotComeBackOnTheChickenOrWithABackOfZero) {
    Game inside(platform({chicken(0, 68), thing(Kind::Crumble, 0, 84, {.delay = 1, .back = 20}), ground()}));
    EXPECT_EQ(inside.wait(100).live(Kind::Crumble), 0);
    EXPECT_EQ(inside.hold(key::right, 20).live(Kind::Crumble), 1);
    Game never(platform({chicken(0, 84), thing(Kind::Crumble, 0, 100, {.delay = 1, .back = 0})}));
    EXPECT_EQ(never.wait(200).live(Kind::Crumble), 0);
}

TEST(Crumbles, BearAFox) {
    Game game(platform({chicken(500, 84), thing(Kind::Fox, 0, -16), thing(Kind::Crumble, 0, 0, 100, 16), ground()}));
    EXPECT_EQ(game.wait(200).place(game.first(Kind::Fox)).y, px(-16));
}

TEST(Bales, AreWallsToAWalkAndEndTheEggThatBurstsThem) {
    EXPECT_EQ(Game(walk({chicken(0, 0), thing(Kind::Bale, 30, 0)})).hold(key::right, 20).place(), vec(14, 0));
    Game game(coast({chicken(0, 0), thing(Kind::Bale, 60, 0), thing(Kind::Bale, 76, 0)}));
    EXPECT_EQ(game.hold(key::action, 30).live(Kind::Bale), 1);
}

TEST(ToughEnemies, TakeNoHitWhileDazedAndTheLastHitWinsALevelWithNoExit) {
    Game game(with_goal(coast({chicken(0, 0), thing(Kind::Fox, 40, 0, {.speed = 0, .hits = 2})}), Goal::Beat));
    game.hold(key::action, 5).wait().hold(key::action, 5);
    EXPECT_TRUE(is_dazed(game.level, game.state, game.first(Kind::Fox)));
    EXPECT_EQ(enemies_left(game.level, game.state), 1U);
    EXPECT_EQ(game.wait(daze_ticks).hold(key::action, 5).state.status, Status::Won);
}

TEST(ToughEnemies, DoNotHurtWhileDazedAndSpeedUpByTheirRage) {
    Thing fox = thing(Kind::Fox, 40, 0, {.speed = 1, .facing = Left, .hits = 3});
    fox.rage = 2 * whole;
    Level level = walk({chicken(0, 0), fox});
    level.tuning.dash = px(4);
    Game game(level);
    EXPECT_EQ(game.hold(key::action, 20).hold(key::down, 60).state.lives, 3);
    EXPECT_EQ(game.velocity(game.first(Kind::Fox)), vec(-2, 0));
}

TEST(Goals, TheExitIsShutWhileAnEnemyIsLeftButNeverWaitsForAChick) {
    const std::vector things{chicken(0, 0), thing(Kind::Exit, 30, 0), thing(Kind::Fox, 0, 99),
                             thing(Kind::Chick, 0, 50)};
    EXPECT_EQ(Game(with_goal(walk(things), Goal::Beat)).hold(key::right, 9).state.status, Status::Playing);
    EXPECT_EQ(Game(with_goal(walk(things), Goal::Coins)).hold(key::right, 9).state.status, Status::Won);
}

TEST(Goals, AWinInTheLastTickOfATimeLimitCounts) {
    Level level = with_goal(walk({chicken(0, 0), thing(Kind::Exit, 54, 0)}), Goal::Exit);
    level.time_limit = 10;
    EXPECT_EQ(Game(level).hold(key::right, 10).state.status, Status::Won);
    EXPECT_EQ(Game(level).wait().hold(key::right, 9).state.status, Status::Lost);
}

}  // namespace
}  // namespace coop
