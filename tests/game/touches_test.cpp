// Pickups, spikes, goals, doors, teleporters and checkpoints, and the order in which they are touched.
#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

using enum Kind;
constexpr Keys right = key::right, left = key::left;

/// The game after one tick in which the chicken flies 300 px to the right.
Game dash(std::vector<Thing> things, Goal goal = Goal::None) {
    things.push_back(chicken(0, 0, {.vx = 300}));
    return Game(with_goal(coast(things), goal)).wait();
}

TEST(Coins, NeedMoreThanASharedEdge) {
    const auto score = [](double x, double y) {
        return Game(walk({thing(Kind::Chicken, 10, 10, 50, 50), thing(Coin, x, y, 50, 50)})).wait().state.score;
    };
    EXPECT_EQ(score(59.75, 59.75), 1);
    EXPECT_EQ(score(60, 10) + score(-40, 10) + score(10, 60) + score(10, -40) + score(60, 60), 0);
}

TEST(Coins, CountOnceEvenAcrossFourCells) {
    Game game(walk({thing(Kind::Chicken, 40, 88, 24, 24), thing(Coin, 90, 90, 20, 20, {.value = 5})}, 1));
    EXPECT_EQ(game.hold(right, 100).state.score, 5);
    EXPECT_EQ(count_live(game.level, game.state), 1U);
}

TEST(Coins, AreTakenAllAlongAFastPathButNotBehindAWall) {
    EXPECT_EQ(dash({thing(Coin, 50, 4, 4, 4), thing(Coin, 150, 4, 4, 4), thing(Coin, 250, 4, 4, 4)}).state.score, 3);
    EXPECT_EQ(dash({wall(100, -50, 4, 100), thing(Coin, 104, 0)}).wait(5).state.score, 0);
}

TEST(Coins, AreTakenAlongASlideButNotWhereItWouldHaveGone) {
    Game game(coast({chicken(0, 0, {.vx = 200, .vy = 200}), wall(66, -500, 1, 1000), thing(Coin, 50, 150),
                     thing(Coin, 150, 150, {.value = 10}), thing(Coin, 0, 150, {.value = 100})}));
    EXPECT_EQ(game.wait().state.score, 1);
}

TEST(Spikes, EndThePathAndReturnTheChickenAtRest) {
    Game game = dash({thing(Coin, 200, 0, {.value = 10}), thing(Spikes, 100, 0), thing(Coin, 50, 0)});
    EXPECT_EQ(game.wait(35).state.score, 1);
    EXPECT_EQ(game.state.lives, 2);
    EXPECT_EQ(game.state.bodies[first_chicken], Body{});
}

TEST(Spikes, CostOneLifeAtOnceAndNoneForBrushingPast) {
    EXPECT_EQ(dash({thing(Spikes, 50, -8), thing(Spikes, 50, 8)}).state.lives, 2);
    EXPECT_EQ(dash({thing(Spikes, 50, 16)}).state.lives, 3);
}

TEST(Spikes, TheLastLifeEndsTheGame) {
    Game game(walk({chicken(0, 0), thing(Spikes, 50, 0)}));
    EXPECT_EQ(game.hold(right, 600).state.status, Status::Lost);
    EXPECT_EQ(game.state.lives, 0);
    EXPECT_LT(game.state.tick, 3 * (9 + 30));
}

TEST(OneInstant, PickupsAndCheckpointsComeBeforeHazards) {
    const Game game =
        dash({thing(Spikes, 100, 0), thing(Heart, 100, 0), thing(Coin, 100, 0), thing(Checkpoint, 100, 0)});
    EXPECT_EQ(game.state.lives, 3);
    EXPECT_EQ(game.state.score, 1);
    EXPECT_EQ(game.place(), vec(100, -16));
}

TEST(OneInstant, AnExitComesAfterCoinsAndBeforeHazards) {
    const Game game = dash({thing(Spikes, 100, 0), thing(Exit, 100, 0), thing(Coin, 100, 0)}, Goal::Coins);
    EXPECT_EQ(game.state.status, Status::Won);
    EXPECT_EQ(game.state.lives, 3);
}

TEST(OneInstant, AHazardComesBeforeATeleporter) {
    const Game game = dash({thing(Teleporter, 100, 0), thing(Spikes, 100, 0), thing(Teleporter, 900, 900)});
    EXPECT_EQ(game.state.lives, 2);
    EXPECT_EQ(game.place(), vec(0, 0));
}

TEST(Goals, TheLastCoinWinsAndNothingPastItIsTouched) {
    EXPECT_EQ(dash({thing(Coin, 50, 0), thing(Coin, 500, 0)}, Goal::Coins).state.status, Status::Playing);
    const Game game = dash({thing(Coin, 50, 0), thing(Heart, 100, 0), thing(Spikes, 200, 0)}, Goal::Coins);
    EXPECT_EQ(game.state.status, Status::Won);
    EXPECT_EQ(game.live(Heart), 1);
}

TEST(Goals, AnExitWaitsForTheCoins) {
    const Level level = walk({chicken(0, 0), thing(Exit, 50, 0), thing(Coin, 200, 0)});
    Game game(with_goal(level, Goal::Coins));
    EXPECT_EQ(game.hold(right, 60).state.status, Status::Playing);
    EXPECT_EQ(game.hold(left, 60).state.status, Status::Won);
    EXPECT_EQ(Game(with_goal(level, Goal::Exit)).hold(right, 20).state.status, Status::Won);
    EXPECT_EQ(Game(level).hold(right, 60).hold(left, 60).state.status, Status::Playing);
}

TEST(Goals, TheLastCoinWinsInsideAnExitButNotAfterIt) {
    EXPECT_EQ(dash({thing(Exit, 50, 0, 100, 16), thing(Coin, 100, 0)}, Goal::Coins).state.status, Status::Won);
    EXPECT_EQ(dash({thing(Exit, 50, 0), thing(Coin, 100, 0)}, Goal::Coins).state.status, Status::Playing);
}

TEST(Doors, AreWallsWithoutTheirOwnKey) {
    EXPECT_EQ(dash({thing(Door, 100, 0), thing(Key, 200, 0)}).place(), vec(84, 0));
    EXPECT_EQ(dash({thing(Key, 40, 0), thing(Door, 100, 0, {.colour = 1})}).place(), vec(84, 0));
}

TEST(Doors, OneKeyOpensThemAllWithinATick) {
    const Game game = dash({thing(Key, 40, 0), thing(Door, 100, 0), thing(Door, 200, 0), thing(Door, 200, 99)});
    EXPECT_EQ(game.state.bodies[first_chicken], (Body{vec(300, 0), vec(300, 0)}));
    EXPECT_EQ(game.live(Door), 1);
}

TEST(Doors, TheKeyOutlastsALostLife) {
    Game game(walk({chicken(0, 0), thing(Key, -40, 0), thing(Spikes, -80, 0), thing(Door, 100, 0)}));
    EXPECT_EQ(game.hold(left, 17).wait(35).state.lives, 2);
    EXPECT_EQ(game.hold(right, 50).place(), vec(200, 0));
}

TEST(Puddles, SlowAndDoNotStack) {
    const Thing puddle = thing(Puddle, -50, -50, 150, 100);
    Game game(walk({chicken(0, 0), puddle, puddle}));
    EXPECT_EQ(game.hold(right, 10).place(), vec(20, 0));
    EXPECT_EQ(game.hold(right, 60).velocity(), vec(4, 0));
}

TEST(Magnets, PullInNearbyCoinsForAWhile) {
    Level level = walk({chicken(0, 0), thing(Coin, 80, 40), thing(Coin, 2000, 40)});
    EXPECT_EQ(Game(level).hold(right, 20).wait(90).state.score, 0);
    level.things.push_back(thing(Magnet, 30, 0));
    Game game(level);
    EXPECT_EQ(game.hold(right, 20).wait(90).state.score, 1);
    EXPECT_EQ(game.hold(right, 480).wait(90).state.score, 1);
}

TEST(Magnets, NeverPullACoinIntoAWall) {
    for (const double x : {100, 90}) {
        Game game(walk({chicken(0, 0), thing(Magnet, 0, 0), wall(60, -50, 32, 100), thing(Coin, x, 0)}));
        game.wait(60);
        EXPECT_EQ(game.place(game.first(Coin)), vec(std::min(x, 92.0), 0));
    }
}

const Thing near_end = thing(Teleporter, 100, -8, 32, 32), far_end = thing(Teleporter, 1000, 492, 32, 32);

TEST(Teleporters, CentreTheChickenKeepItsVelocityAndEndThePath) {
    const Game game = dash({near_end, far_end, thing(Spikes, 200, 0)});
    EXPECT_EQ(game.state.bodies[first_chicken], (Body{vec(1008, 500), vec(300, 0)}));
    EXPECT_EQ(game.state.lives, 3);
}

TEST(Teleporters, TheFarOneSleepsUntilLeft) {
    Game game(walk({chicken(0, 0), near_end, far_end}));
    game.hold(right, 22);
    for (int n = 0; n < 90; ++n) ASSERT_EQ(game.wait().place(), vec(1008, 500));
    EXPECT_LT(game.hold(right, 20).hold(left, 20).place().x, px(200));
}

TEST(Teleporters, NeverLeaveTheChickenInAWall) {
    EXPECT_EQ(dash({near_end, far_end, wall(900, 510, 300, 100)}).place(), vec(1008, 494));
}

TEST(Teleporters, OpenADoorAtTheFarEndWithItsKey) {
    const Thing door = thing(Door, 1000, 492, 32, 32);
    EXPECT_EQ(dash({near_end, far_end, door}).place(), vec(1008, 476));
    EXPECT_EQ(dash({near_end, far_end, door, thing(Key, 40, 0)}).place(), vec(1008, 500));
}

TEST(Teleporters, DoNotTrapAChickenThatCoversBoth) {
    Game game(walk({chicken(0, 0), thing(Teleporter, 50, 4, 8, 8), thing(Teleporter, 58, 4, 8, 8)}));
    EXPECT_GT(game.hold(right, 60).place().x, px(200));
}

TEST(Checkpoints, MoveTheReturnPoint) {
    EXPECT_EQ(dash({thing(Checkpoint, 50, 0), thing(Checkpoint, 120, 0), thing(Spikes, 200, 0)}).place(), vec(120, 0));
}

TEST(Checkpoints, InATightPlaceChooseTheNearestClearOne) {
    Game game = dash({thing(Checkpoint, 100, 12, 4, 4), wall(0, 16, 400, 32), thing(Spikes, 104, -100, 16, 116)});
    EXPECT_EQ(game.place(), vec(88, 0));
    EXPECT_EQ(game.wait(200).state.lives, 2);
}

/// The coin's place after each tick of going round and round a 200 px room.
std::vector<Box> endless_coins(std::vector<Thing> things, std::int64_t seed) {
    things.insert(things.end(), {thing(Kind::Chicken, 0, 0, 30, 30), thing(Coin, 50, 5)});
    Level level = with_goal(bounded(walk(things), Edges::Clamp, box(0, 0, 200, 200)), Goal::Endless);
    level.seed = seed;
    Game game(level);
    std::vector<Box> coins;
    for (int lap = 0; lap < 12; ++lap) {
        for (const auto [keys, ticks] : {KeyRun{right, 45}, {key::down, 8}, {left, 45}, {key::up, 8}}) {
            for (int n = 0; n < ticks; ++n) {
                EXPECT_EQ(game.hold(keys).live(Coin), 1);
                coins.push_back(game.box(game.first(Coin)));
            }
        }
    }
    EXPECT_GT(game.state.score, 6);
    return coins;
}

TEST(Endless, ACoinReappearsAtAFreePlaceThatIsNotSealedOff) {
    for (const Thing& seal : {wall(0, 60, 200, 140), wall(0, 60, 200, 1), wall(0, 60, 171, 140),
                              thing(Spikes, 0, 62, 200, 1), thing(Door, 0, 60, 200, 1)}) {
        for (const Box coin : endless_coins({seal}, 1)) ASSERT_TRUE(contains(box(0, 0, 200, 62), coin)) << coin;
    }
}

TEST(Endless, TheSeedPicksThePlaces) {
    const Thing seal = wall(0, 60, 200, 140);
    EXPECT_EQ(endless_coins({seal}, 1), endless_coins({seal}, 1));
    EXPECT_NE(endless_coins({seal}, 1), endless_coins({seal}, 2));
}

TEST(Endless, PlaysOnWithNoFreePlace) {
    Game game(
        with_goal(bounded(walk({chicken(0, 0), thing(Coin, 0, 0)}), Edges::Clamp, box(0, 0, 16, 16)), Goal::Endless));
    EXPECT_EQ(game.wait(100).state.score, 1);
    EXPECT_EQ(game.state.tick, 100);
}

}  // namespace
}  // namespace coop
