#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "game/random_parts.hpp"

namespace {
std::size_t allocations = 0;
}

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace coop {
namespace {

std::size_t allocations_in_play(Game& game) {
    Dice dice(1);
    const std::vector<Keys> script = random_keys(dice, 1000);
    const std::size_t before = allocations;
    for (const Keys keys : script) game.hold(keys);
    return allocations - before;
}

TEST(Cost, ABusyTickAllocatesNothingOnceWarm) {
    for (const Mode mode : {Mode::Walk, Mode::Platform, Mode::Fly}) {
        for (const Edges edges : {Edges::Clamp, Edges::Wrap, Edges::Pit}) {
            Level level = busy_level(mode, edges);
            for (Thing& each : level.things) each.bounce = std::min(each.bounce, whole);
            Game game(level);
            EXPECT_EQ(allocations_in_play(game.wait()), 0U);
            EXPECT_EQ(game.state.tick, 1001);
        }
    }
}

TEST(Cost, AFountainAndATurretAllocateNothingOnceTheyHaveReachedTheirSize) {
    Level level = walk({chicken(-3000, 0), wall(0, 0, 32, 32), wall(200, 0, 32, 32), wall(-400, 200, 1000, 32)});
    Thing coin = thing(Kind::Coin, 0, 0), shot = thing(Kind::Ball, 0, 0);
    coin.gravity = px(0.5);
    shot.breaks = 1;
    level.things[1].emit = add_emitter(level, coin, {.every = 2, .count = 9, .spread = 90 * degree, .life = 200});
    level.things[2].emit = add_emitter(level, shot, {.every = 5, .count = 4, .angle = 90 * degree, .life = 200});
    Game game(level);
    for (int n = 0; n < 500; ++n) game.wait();
    EXPECT_EQ(allocations_in_play(game), 0U);
    EXPECT_GT(game.state.emitted.size(), 900U);
}

TEST(Cost, BallsThatSpeedUpToTheLimitAllocateNothing) {
    Level level = busy_level(Mode::Fly, Edges::Wrap);
    for (Thing& each : level.things) {
        if (each.kind == Kind::Ball) each.bounce = 2 * whole;
    }
    Game game(level);
    const auto balls_at_the_limit = [&] {
        return std::ranges::count_if(game.level.ids(Kind::Ball), [&](ThingId id) {
            const Vec velocity = game.state.bodies[id].velocity;
            return std::max(std::abs(velocity.x), std::abs(velocity.y)) == max_speed;
        });
    };
    game.wait();
    ASSERT_EQ(balls_at_the_limit(), 0);
    EXPECT_EQ(allocations_in_play(game), 0U);
    EXPECT_GT(3 * balls_at_the_limit(), game.level.count(Kind::Ball));
}

TEST(Cost, OnlyTheFirstTickAllocatesEvenIfAMoverOutgrowsTheFinestCells) {
    Game game(walk({chicken(0, 0), thing(Kind::Ball, 100, 100, {.vx = 1, .vy = 1})}));
    const std::size_t before = allocations;
    game.wait().state.bodies[1].velocity = {max_speed, max_speed};
    EXPECT_GT(allocations, before);
    EXPECT_EQ(allocations_in_play(game), 0U);
}

Level thousand_movers() {
    Dice dice(1);
    Level level = walk({chicken(-3000, -3000)});
    for (int n = 0; n < 999; ++n) {
        const int column = n % 32, row = n / 32;
        const With going{.vx = dice.between(-4, 4), .vy = dice.between(-4, 4)};
        level.things.push_back(thing(Kind::Ball, 50 * column, 50 * row, 20, 20, going));
    }
    return level;
}

TEST(Cost, TheGridCutsTheChecksAndChangesNothingElse) {
    Game grid(thousand_movers()), naive(thousand_movers());
    naive.scratch.broadphase = Broadphase::AllPairs;
    for (int tick = 0; tick < 12; ++tick) {
        EXPECT_EQ(naive.wait().scratch.checks, 499'500U);
        EXPECT_LE(grid.wait().scratch.checks, 10'000U);
    }
    EXPECT_GT(grid.scratch.checks, 0U);
    EXPECT_EQ(count_live(grid.level, grid.state), 1000U);
    EXPECT_EQ(hash(grid.state), hash(naive.state));
}

TEST(Cost, AVastWorldWithSmallCellsIsCheap) {
    Level level = walk({chicken(0, 0), wall(-499'000, 100, 998'000, 400'000), thing(Kind::Coin, -499'000, -499'000)});
    level.bounds = box(-500'000, -500'000, 1'000'000, 1'000'000);
    level.cell = px(16);
    Game game(level);
    EXPECT_EQ(game.hold(key::down, 600).place(), vec(0, 84));
    EXPECT_LT(game.scratch.checks, 10U);
}

}  // namespace
}  // namespace coop
