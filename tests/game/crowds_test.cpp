#include "collision/property.hpp"
#include "game/crowded_scene.hpp"

namespace coop {
namespace {

TEST(Crowds, SettlingThemApartChangesNoResult) {
    int crowded_ticks = 0;
    for_random_scenes(60, 0, [&](Dice& dice, const Parts&) {
        const Level level = crowded_level(dice);
        Game quick(level), plain(level);
        plain.scratch.crowds.allowed = false;
        plain.scratch.broadphase = Broadphase::AllPairs;
        for (const Keys keys : random_keys(dice, 6)) {
            RC_ASSERT(hash(quick.hold(keys).state) == hash(plain.hold(keys).state));
            RC_ASSERT(plain.scratch.crowds.members.empty());
            crowded_ticks += quick.scratch.crowds.members.empty() ? 0 : 1;
        }
    });
    EXPECT_GT(crowded_ticks, 100);
}

TEST(Crowds, AHeapIsOneAndItsPairsAreNotListed) {
    Level level = walk({chicken(-500, -500), thing(Kind::Ball, 900, 900)});
    level.things.insert(level.things.end(), 100, thing(Kind::Ball, 0, 0));
    Game game(level);
    const Scratch& scratch = game.wait().scratch;
    EXPECT_EQ(scratch.pairs.size(), 4950U);
    EXPECT_EQ(scratch.crowds.members.size(), 100U);
    EXPECT_TRUE(scratch.near.empty());
}

TEST(Crowds, ALongChainOfNeighboursIsNotOne) {
    Level level = walk({chicken(-500, -500)});
    for (int n = 0; n < 1000; ++n) level.things.push_back(thing(Kind::Ball, 4 * n, 0));
    Game game(level);
    const Scratch& scratch = game.wait().scratch;
    EXPECT_GT(scratch.pairs.size(), 2900U);
    EXPECT_TRUE(scratch.crowds.members.empty());
}

}  // namespace
}  // namespace coop
