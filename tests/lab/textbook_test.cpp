// Each mistake against the game, and the mended textbook against the game.
#include <gmock/gmock.h>

#include <random>

#include "game/scene.hpp"
#include "lab/mistakes/compared_run.hpp"

namespace coop {
namespace {

/// A Game that goes by the textbook, mended unless a mistake is given.
struct Book : Game {
    Textbook textbook;

    explicit Book(Level unprepared, Mistake mistake = Mistake::None) : Game(std::move(unprepared)), textbook(mistake) {}

    Book& play(int keys, int ticks = 1) {
        for (int n = 0; n < ticks; ++n) step_by_the_book(textbook, level, state, static_cast<Keys>(keys), scratch);
        return *this;
    }
    bool balls_have_crossed() const { return place(first(Kind::Ball)).x > place(first(Kind::Ball) + 1).x; }
};

Vec spot(double x, double y) { return {fixed(x), fixed(y)}; }

Level balls_head_on(double gap) {
    return walk({chicken(-4000, -4000), thing(Kind::Ball, 0, 0, {.vx = 2}), thing(Kind::Ball, gap, 0, {.vx = -2})});
}

TEST(Mistakes, RollbackStopsShortAndSticks) {
    const Level level = walk({chicken(0, 0), wall(30, -500, 16, 1000)});
    EXPECT_EQ(Book(level).play(key::right | key::down, 20).place(), spot(14, 80));
    EXPECT_EQ(Book(level, Mistake::Rollback).play(key::right | key::down, 20).place(), spot(12, 12));
}

TEST(Mistakes, RollbackCannotWalkOnAFloorButCanJumpFromIt) {
    Book run(platform({chicken(0, 84), ground()}), Mistake::Rollback);
    EXPECT_EQ(run.play(key::right, 20).place(), spot(0, 84));
    EXPECT_LT(run.play(key::action, 3).place().y, px(60));
}

TEST(Mistakes, PushOutTunnelsOrComesOutOnTheFarSideWhenFast) {
    const auto after_a_tick = [](double speed, Mistake mistake) {
        return Book(coast({chicken(30, 0, {.vx = speed}), wall(50, -100, 8, 200)}), mistake).play(key::none).place();
    };
    EXPECT_EQ(after_a_tick(8, Mistake::PushOut), spot(34, 0));
    EXPECT_EQ(after_a_tick(20, Mistake::PushOut), spot(58, 0));
    EXPECT_EQ(after_a_tick(100, Mistake::PushOut), spot(130, 0));
    EXPECT_EQ(after_a_tick(100, Mistake::None), spot(34, 0));
}

TEST(Mistakes, PushOutLetsAFastBallThroughToo) {
    const Level level = walk({chicken(0, 500), thing(Kind::Ball, 0, 0, {.vx = 100}), wall(50, -100, 8, 200)});
    EXPECT_EQ(Book(level).play(key::none).velocity(1), spot(-100, 0));
    EXPECT_EQ(Book(level, Mistake::PushOut).play(key::none).place(1), spot(100, 0));
}

TEST(Mistakes, BothAxesThrowsItToTheCorner) {
    const Level level = walk({chicken(0, 0), wall(18, -10, 40, 60)});
    EXPECT_EQ(Book(level, Mistake::PushOut).play(key::right).place(), spot(2, 0));
    EXPECT_EQ(Book(level, Mistake::BothAxes).play(key::right).place(), spot(2, -26));
}

TEST(Mistakes, KeepVelocityGathersSpeedAtRestAndCanStillJump) {
    const Level level = platform({chicken(0, 84), wall(-100, 100, 200, 100)});
    EXPECT_EQ(Book(level, Mistake::PushOut).play(key::none, 10).velocity(), Vec{});
    Book run(level, Mistake::KeepVelocity);
    EXPECT_EQ(run.play(key::none, 10).velocity(), spot(0, 5));
    EXPECT_EQ(run.place(), spot(0, 84));
    EXPECT_EQ(run.play(key::action).velocity(), spot(0, -10));
}

TEST(Mistakes, TouchingTakesAFlushCoinEvenInTheNextCell) {
    const Level level = walk({chicken(84, 0), thing(Kind::Coin, 100, 0), thing(Kind::Coin, 84, 17)});
    EXPECT_EQ(Book(level).play(key::none).state.score, 0);
    EXPECT_EQ(Book(level, Mistake::Touching).play(key::none).state.score, 1);
}

TEST(Mistakes, WithNoAliveFlagACoinScoresOnEveryTickAndNeverWins) {
    const Level level = with_goal(walk({chicken(0, 0), thing(Kind::Coin, 8, 0)}), Goal::Coins);
    EXPECT_EQ(Book(level).play(key::none).state.status, Status::Won);
    Book run(level, Mistake::NoAliveFlag);
    EXPECT_EQ(run.play(key::none, 10).state.score, 10);
    EXPECT_EQ(run.state.coins_left, 1U);
}

TEST(Mistakes, NineCellsMissALongWallOrAnyWhenCellsAreSmall) {
    const Level long_wall = walk({chicken(0, 0), wall(-900, 40, 1800, 16)});
    EXPECT_EQ(Book(long_wall).play(key::down, 30).place(), spot(0, 24));
    EXPECT_EQ(Book(long_wall, Mistake::NineCells).play(key::down, 30).place(), spot(0, 120));
    Level short_wall = walk({chicken(0, 0), wall(0, 40)});
    EXPECT_EQ(Book(short_wall, Mistake::NineCells).play(key::down, 30).place(), spot(0, 24));
    short_wall.cell = px(4);
    EXPECT_EQ(Book(short_wall, Mistake::NineCells).play(key::down, 30).place(), spot(0, 120));
}

TEST(Mistakes, AStaleGridMissesOnlyBallsThatHaveLeftTheirCells) {
    EXPECT_FALSE(Book(balls_head_on(900)).play(key::none, 400).balls_have_crossed());
    EXPECT_TRUE(Book(balls_head_on(900), Mistake::StaleGrid).play(key::none, 400).balls_have_crossed());
    EXPECT_FALSE(Book(balls_head_on(60), Mistake::StaleGrid).play(key::none, 60).balls_have_crossed());
}

TEST(Mistakes, DoublePairsUndoABounce) {
    EXPECT_EQ(Book(balls_head_on(60)).play(key::none, 60).velocity(1), spot(-2, 0));
    Book run(balls_head_on(60), Mistake::DoublePairs);
    EXPECT_EQ(run.play(key::none, 60).place(1), spot(120, 0));
}

TEST(Mistakes, AStickyEdgeHoldsOneAxisForGood) {
    const Level level = bounded(walk({chicken(40, 40)}), Edges::Clamp);
    EXPECT_EQ(Book(level).play(key::left, 20).play(key::right | key::down, 10).place(), spot(40, 80));
    EXPECT_EQ(Book(level, Mistake::StickyEdge).play(key::left, 20).play(key::right | key::down, 10).place(),
              spot(0, 80));
}

TEST(MendedTextbook, MovesTheChickenAsTheGameDoesAmongWallsInEveryMode) {
    std::mt19937 random(7);
    const auto below = [&](unsigned limit) { return static_cast<double>(random() % limit); };
    for (int scene = 0; scene < 30; ++scene) {
        std::vector<Thing> things{chicken(300, 200)};
        for (int n = 0; n < 20; ++n)
            things.push_back(wall(40 + below(500), 40 + below(340), 1 + below(60), 1 + below(60)));
        Game game(bounded(playground(static_cast<Mode>(scene % 3), things), Edges::Clamp));
        Book book(game.level);
        int keys = key::none;
        for (int tick = 1; tick <= 300; ++tick) {
            if (tick % 15 == 1) keys = static_cast<int>(random() % 32);
            ASSERT_EQ(book.play(keys).place(), game.hold(keys).place()) << "scene " << scene << ", tick " << tick;
            ASSERT_EQ(book.velocity(), game.velocity()) << "scene " << scene << ", tick " << tick;
        }
    }
}

TEST(MendedTextbook, HasTheGamesStateAmongOtherKinds) {
    const std::vector<Level> levels{
        platform({chicken(0, 0), thing(Kind::Spring, -100, 100, 800, 16)}),
        platform({chicken(0, 0), thing(Kind::Ledge, -100, 100, 800, 8)}),
        platform({chicken(0, 84), thing(Kind::Lift, -50, 100, 900, 16, {.dx = 60})}),
        walk({chicken(0, 0), thing(Kind::Key, 30, 0), thing(Kind::Door, 80, 0), thing(Kind::Coin, 120, 0)}),
        walk({chicken(0, 0), thing(Kind::Spikes, 90, 0), thing(Kind::Puddle, 20, 0)}),
        walk({chicken(0, 0), thing(Kind::Teleporter, 50, 0), thing(Kind::Teleporter, 50, 200)}),
        walk({chicken(0, 0), thing(Kind::Ball, 200, 0, {.vx = -3})}),
        bounded(walk({chicken(600, 0), thing(Kind::Ball, 20, 100, {.vx = -3, .vy = 1})}), Edges::Clamp),
        bounded(walk({chicken(600, 0)}), Edges::Wrap),
        bounded(platform({chicken(0, 400)}), Edges::Pit)};
    for (std::size_t n = 0; n < levels.size(); ++n) {
        EXPECT_TRUE(Book(levels[n]).play(key::right, 70).state == Game(levels[n]).hold(key::right, 70).state) << n;
    }
}

}  // namespace
}  // namespace coop
