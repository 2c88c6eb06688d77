// Springs, bumpers, trampolines and ledges, and the enemies.
#include <gtest/gtest.h>

#include "game/scene.hpp"

namespace coop {
namespace {

using enum Kind;

/// The chicken's velocity after it comes down at 10 px a tick on `solids`, whose tops are at y = 20.
Vec after_landing_on(std::vector<Thing> solids) {
    solids.push_back(chicken(8, 0, {.vy = 10}));
    return Game(coast(solids)).wait().velocity();
}

TEST(Springs, SetTheVelocityToTheirPowerAndDoNotAddUp) {
    EXPECT_EQ(after_landing_on({thing(Spring, 0, 20, {.power = 7})}), vec(0, -7));
    EXPECT_EQ(after_landing_on({thing(Spring, 0, 20), thing(Spring, 16, 20)}), vec(0, -12));
    const Thing sideways = thing(Spring, 50, 0, {.power = 9, .facing = Left});
    EXPECT_EQ(Game(coast({chicken(0, 0, {.vx = 5}), sideways})).wait(12).velocity(), vec(-9, 0));
}

TEST(Springs, AreWallsFromAnyOtherSide) {
    for (const int facing : {Left, Right, Down}) {
        EXPECT_EQ(after_landing_on({thing(Spring, 0, 20, {.facing = facing})}), vec(0, 0));
    }
    EXPECT_EQ(Game(platform({chicken(0, 84), thing(Spring, 100, 84), ground()})).hold(key::right, 90).place(),
              vec(84, 84));
}

TEST(Springs, TheJumpKeyDoesNotChangeTheHeight) {
    const Level level = platform({chicken(8, 0), thing(Spring, 0, 100, 32, 16)});
    const double plain = Game(level).apex(key::none, 60);
    EXPECT_LT(plain, -40);
    EXPECT_EQ(Game(level).apex(key::up, 60), plain);
    for (int wait = 10; wait < 25; ++wait)
        EXPECT_EQ(Game(level).wait(wait).hold(key::up, 3).apex(key::none, 40), plain);
}

TEST(OneInstant, TheStrongestSpringThenABumperThenATrampolineReacts) {
    const Thing bumper = thing(Bumper, 0, 20, {.bounce = 2}), weak = thing(Spring, 16, 20, {.power = 3});
    EXPECT_EQ(after_landing_on({thing(Spring, 0, 20, {.power = 5}), weak}), vec(0, -5));
    EXPECT_EQ(after_landing_on({bumper, weak}), vec(0, -3));
    EXPECT_EQ(after_landing_on({bumper, thing(Trampoline, 16, 20)}), vec(0, -20));
    EXPECT_EQ(after_landing_on({wall(0, 20), thing(Trampoline, 16, 20)}), vec(0, -10));
}

TEST(Bumpers, ReverseOnlyTheAxisHit) {
    const Thing bumper = thing(Bumper, 50, -50, 16, 200, {.bounce = 0.75});
    EXPECT_EQ(Game(coast({chicken(0, 0, {.vx = 10, .vy = 1}), bumper})).wait(8).velocity(), vec(-7.5, 1));
}

TEST(Bumpers, ReactInTheSameTickAsASpringOnTheOtherAxis) {
    Game game(
        coast({chicken(0, 0, {.vx = 100, .vy = 100}), thing(Bumper, 50, 0, 16, 200), thing(Spring, 0, 90, 50, 16)}));
    EXPECT_EQ(game.wait().state.bodies[first_chicken], (Body{vec(34, 74), vec(-100, -12)}));
}

TEST(Bumpers, AChainStopsGainingAtTheSpeedLimit) {
    const With fierce{.bounce = 1000};
    Game game(
        coast({chicken(0, 0, {.vx = 5}), thing(Bumper, 20, 0, 1, 16, fierce), thing(Bumper, -5, 0, 1, 16, fierce)}));
    for (int n = 0; n < 20; ++n) {
        ASSERT_EQ(std::abs(game.wait().velocity().x), max_speed);
        ASSERT_EQ(std::abs(game.place().x), px(4));
    }
}

TEST(Trampolines, ReturnTheFallAndMoreWithJump) {
    const Level level = platform({chicken(8, -100), thing(Trampoline, 0, 100, 32, 16)});
    const double plain = Game(level).wait(30).apex(key::none, 40);
    EXPECT_NEAR(plain, -100, 30);
    EXPECT_LT(Game(level).wait(20).hold(key::up, 10).apex(key::up, 40), plain - 10);
}

TEST(Ledges, AreSolidOnlyFromAbove) {
    const auto end = [](const Thing& mover) {
        return Game(coast({mover, thing(Ledge, -16, 100, 48, 8)})).wait(5).place();
    };
    EXPECT_EQ(end(chicken(0, 0, {.vy = 1000})), vec(0, 84));
    EXPECT_EQ(end(chicken(0, 200, {.vy = -40})), vec(0, 0));
    EXPECT_EQ(end(chicken(-100, 96, {.vx = 40})), vec(100, 96));
}

TEST(Ledges, AreJumpedUpThroughAndDroppedBackFrom) {
    Game game(platform({chicken(0, 84), thing(Ledge, -16, 50, 48, 8), ground()}));
    EXPECT_EQ(game.wait(2).hold(key::up, 25).wait(60).place(), vec(0, 34));
    EXPECT_EQ(game.hold(key::down).wait(60).place(), vec(0, 84));
}

TEST(Ledges, DoNotPullUpAJumpThatFallsShort) {
    Game game(platform({chicken(0, 84), thing(Ledge, -16, -40, 48, 30), ground()}));
    EXPECT_EQ(game.wait(2).hold(key::up, 25).wait(90).place(), vec(0, 84));
}

const Thing far_chicken = chicken(3000, 3000);

TEST(Balls, SwapVelocitiesOnTheAxisHitAtAnySpeed) {
    for (const double speed : {5, 900}) {
        Game game(walk({far_chicken, thing(Ball, 0, 0, {.vx = speed, .vy = 0.25}), thing(Ball, 100, 0, {.vx = -2})}));
        game.wait(speed > 100 ? 1 : 30);
        EXPECT_EQ(game.velocity(1), vec(-2, 0.25));
        EXPECT_EQ(game.velocity(2), vec(speed, 0));
        EXPECT_LE(game.box(1).right(), game.box(2).left());
    }
}

TEST(Balls, StayInATightSlotWithoutSlowing) {
    Game game(walk({far_chicken, thing(Ball, 2, 0, {.vx = 30}), wall(-10, 0, 10, 16), wall(20, 0, 10, 16)}));
    for (int n = 0; n < 40; ++n) {
        ASSERT_TRUE(contains(box(0, 0, 20, 16), game.wait().box(1)));
        ASSERT_EQ(std::abs(game.velocity(1).x), px(30));
    }
}

TEST(Balls, StayInACrowdedBox) {
    Level level =
        walk({far_chicken, wall(-8, -8, 116, 8), wall(-8, 100, 116, 8), wall(-8, 0, 8, 100), wall(100, 0, 8, 100)});
    for (int n = 0; n < 20; ++n) {
        const int column = n % 5, row = n / 5;
        level.things.push_back(thing(Ball, 2 + 20 * column, 2 + 20 * row, {.vx = n % 7 - 3, .vy = column - 2.5}));
    }
    Game game(level);
    for (int n = 0; n < 200; ++n) {
        for (const ThingId id : game.wait().level.ids(Ball)) ASSERT_TRUE(contains(box(0, 0, 100, 100), game.box(id)));
    }
}

TEST(Balls, BounceOffAClampedEdgeAndWrapRoundAnother) {
    const Level level = walk({chicken(0, 400), thing(Ball, 600, 0, {.vx = 10, .bounce = 0.5})});
    EXPECT_EQ(Game(bounded(level, Edges::Clamp)).wait(10).velocity(1), vec(-5, 0));
    EXPECT_EQ(Game(bounded(level, Edges::Wrap)).wait(10).place(1), vec(60, 0));
}

TEST(Balls, CannotJumpOverTheChickenEvenAcrossAnEdge) {
    EXPECT_EQ(Game(walk({chicken(100, 0), thing(Ball, -400, 0, {.vx = 300})})).wait(5).state.lives, 2);
    EXPECT_EQ(Game(bounded(walk({chicken(100, 0), thing(Ball, 600, 0, {.vx = 300})}), Edges::Wrap)).wait().state.lives,
              2);
}

TEST(Foxes, TurnAtWallsAndDropsAtAnySpeed) {
    for (const double speed : {2, 1000}) {
        Game game(
            platform({far_chicken, wall(0, 100, 200, 32), wall(0, 68, 16, 32), thing(Fox, 100, 84, {.speed = speed})}));
        Box patrol = game.box(1);
        for (int n = 0; n < 400; ++n) patrol = hull(patrol, game.wait().box(1));
        EXPECT_EQ(patrol, box(16, 84, 184, 16));
    }
}

TEST(Foxes, HurtFromTheSideAndLoseToAStomp) {
    const Thing fox = thing(Fox, 100, 84, 32, 16, {.speed = 0});
    EXPECT_EQ(Game(platform({chicken(50, 84), fox, ground()})).hold(key::right, 30).state.lives, 2);
    EXPECT_EQ(Game(walk({chicken(108, 0), fox})).hold(key::down, 30).state.lives, 2);
    for (const double speed : {0, 1000}) {
        Game game(platform({chicken(108, 0, {.vy = speed}), fox, ground()}));
        EXPECT_EQ(game.wait(90).live(Fox), 0);
        EXPECT_EQ(game.state.lives, 3);
    }
}

TEST(Hawks, ChaseOnlyAChickenInRange) {
    EXPECT_EQ(Game(walk({chicken(0, 0), thing(Hawk, 100, 0, {.speed = 2})})).wait(10).place(1), vec(80, 0));
    EXPECT_EQ(Game(walk({chicken(0, 0), thing(Hawk, 900, 0)})).wait(10).place(1), vec(900, 0));
}

TEST(Enemies, ThatNeverLeaveTakeALifeOnlyEverySecondOrTwo) {
    for (const Kind kind : {Ball, Fox, Hawk}) {
        Game game(walk({chicken(0, 0), thing(kind, 0, 0, {.vx = 0, .speed = 0})}));
        EXPECT_EQ(game.wait(60).state.lives, 2);
        EXPECT_EQ(game.wait(90).state.lives, 1);
    }
}

}  // namespace
}  // namespace coop
