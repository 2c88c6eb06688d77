#include "collision/property.hpp"
#include "game/crowded_scene.hpp"

namespace coop {
namespace {

std::ptrdiff_t balls_in_heaps(const Scratch& scratch) {
    return std::ranges::count(scratch.movers, true, &Mover::in_heap);
}

TEST(Heaps, SettlingThemApartChangesNoResult) {
    int ticks_with_heaps = 0;
    for_random_scenes(60, 0, [&](Dice& dice, const Parts&) {
        const Level level = crowded_level(dice);
        Game quick(level), plain(level);
        plain.scratch.settles_heaps_apart = false;
        plain.scratch.broadphase = Broadphase::AllPairs;
        for (const Keys keys : random_keys(dice, 6)) {
            RC_ASSERT(hash(quick.hold(keys).state) == hash(plain.hold(keys).state));
            RC_ASSERT(balls_in_heaps(plain.scratch) == 0);
            ticks_with_heaps += balls_in_heaps(quick.scratch) == 0 ? 0 : 1;
        }
    });
    EXPECT_GT(ticks_with_heaps, 100);
}

TEST(Heaps, AHeapIsOneAndItsPairsAreNotListed) {
    Level level = walk({chicken(-500, -500), thing(Kind::Ball, 900, 900)});
    level.things.insert(level.things.end(), 100, thing(Kind::Ball, 0, 0));
    Game game(level);
    const Scratch& scratch = game.wait().scratch;
    EXPECT_EQ(scratch.pairs.size(), 4950U);
    EXPECT_EQ(balls_in_heaps(scratch), 100);
    EXPECT_TRUE(scratch.near.empty());
}

TEST(Heaps, ALongChainOfNeighboursIsNotOne) {
    Level level = walk({chicken(-500, -500)});
    for (int n = 0; n < 1000; ++n) level.things.push_back(thing(Kind::Ball, 4 * n, 0));
    Game game(level);
    const Scratch& scratch = game.wait().scratch;
    EXPECT_GT(scratch.pairs.size(), 2900U);
    EXPECT_EQ(balls_in_heaps(scratch), 0);
}

}  // namespace
}  // namespace coop
