// The rules of collision hold over random mixes of the parts.
#include "collision/property.hpp"
#include "game/random_parts.hpp"

namespace coop {
namespace {

constexpr std::size_t mixed_ticks = 60;

std::vector<ThingId> live_bodies(const Game& game) {
    std::vector<ThingId> ids;
    for (const Kind kind : {Kind::Chicken, Kind::Ball, Kind::Fox, Kind::Hawk, Kind::Coin})
        each_live(game.level, game.state, kind, [&](ThingId id) { ids.push_back(id); });
    return ids;
}

TEST(AnyMixOfParts, NoTickEndsInsideASolidOrAboveTheSpeedLimit) {
    std::size_t emitted = 0;
    for_random_scenes(1000, 25, [&](Dice& dice, const Parts& parts) {
        Game game(random_level_with_parts(dice, parts));
        for (const Keys keys : random_keys(dice, mixed_ticks)) {
            if (game.hold(keys).state.status != Status::Playing) return;
            emitted += game.state.emitted.size();
            for (const ThingId id : live_bodies(game)) {
                RC_ASSERT(game.velocity(id) == within_speed_limit(game.velocity(id)));
                for (ThingId solid = 0; game.level.has(id, KeptOut) && solid < game.level.things.size(); ++solid) {
                    if (game.level.has(solid, Solid) && is_live(game.state, solid) &&
                        overlaps(game.box(id), game.box(solid)))
                        RC_FAIL(std::string(row_of(game.level.kind_of(id)).name) + " in " +
                                std::string(row_of(game.level.kind_of(solid)).name));
                }
            }
        }
    });
    EXPECT_GT(emitted, 10'000U);
}

TEST(AnyMixOfParts, NeitherTheBroadPhaseNorSleepChangesARun) {
    std::ptrdiff_t sleepers = 0;
    for_random_scenes(500, 25, [&](Dice& dice, const Parts& parts) {
        const Level level = random_level_with_parts(dice, parts);
        Game usual(level), plain(level), cached(level);
        plain.scratch.broadphase = Broadphase::AllPairs;
        plain.scratch.lets_coins_sleep = false;
        cached.scratch.broadphase = Broadphase::Cached;
        cached.scratch.cell = px(13);
        for (const Keys keys : random_keys(dice, mixed_ticks)) {
            RC_ASSERT(hash(usual.hold(keys).state) == hash(plain.hold(keys).state));
            RC_ASSERT(hash(usual.state) == hash(cached.hold(keys).state));
            sleepers += std::ssize(usual.scratch.boxes) -
                        usual.scratch.entry_of(static_cast<MoverIndex>(usual.scratch.movers.size()));
        }
    });
    EXPECT_GT(sleepers, 1000);
}

TEST(AnyMixOfParts, ARunGoesOnTheSameFromACopyOfItsStateAndAFreshScratch) {
    for_random_scenes(300, 25, [](Dice& dice, const Parts& parts) {
        Game game(random_level_with_parts(dice, parts));
        for (const Keys keys : random_keys(dice, mixed_ticks)) {
            State copy = game.state;
            Scratch fresh;
            step(game.level, copy, keys, fresh);
            RC_ASSERT(copy == game.hold(keys).state);
        }
    });
}

TEST(AnyMixOfParts, IdleAfterARespawnTheChickenLosesNoLifeButToAnEnemy) {
    for_random_scenes(500, 25, [](Dice& dice, const Parts& parts) {
        Game game(random_level_with_parts(dice, parts));
        const auto hurts = [&](Keys keys) { return game.hold(keys).saw(Happened::Hurt); };
        if (std::ranges::none_of(random_keys(dice, mixed_ticks), hurts)) return;
        for (std::size_t n = 0; n < mixed_ticks; ++n) {
            if (hurts(key::none))
                RC_ASSERT(
                    game.level.has(std::ranges::find(game.scratch.events, Happened::Hurt, &Event::what)->thing, Enemy));
        }
    });
}

}  // namespace
}  // namespace coop
