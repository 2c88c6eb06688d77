// Finding new places for the coins of an endless level.
#include "game/things/endless.hpp"

#include "game/broad_phase.hpp"

namespace coop {
namespace {

/// The first tries look for a good place, and the rest settle for a free one.
constexpr int fussy_tries = 24, all_tries = 48;

/// SplitMix64, reduced to a number from 0 up to `count`.
std::int64_t random_below(std::uint64_t& state, std::int64_t count) {
    std::uint64_t z = state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return static_cast<std::int64_t>((z ^ z >> 31) % static_cast<std::uint64_t>(count));
}

/// Somewhere that the chicken could be, each place as likely as any other.
Box random_visit(const Tick& tick) {
    const std::vector<std::int64_t>& weights = tick.level.coin_room_weights;
    const std::int64_t pick = random_below(tick.state.random, weights.back());
    const auto index = static_cast<std::size_t>(std::ranges::upper_bound(weights, pick) - weights.begin());
    const Box room = tick.level.coin_rooms[index];
    const std::int64_t within = weights[index] - 1 - pick;
    return placed(tick.box(chicken_id),
                  room.corner() + Vec{static_cast<Fixed>(within % room.w), static_cast<Fixed>(within / room.w)});
}

bool within_a_jump_of_ground(const Tick& tick, Box coin) {
    const Level& level = tick.level;
    if (level.mode != Mode::Platform || level.gravity() == 0) return true;
    const std::int64_t rise = std::int64_t{level.tuning.jump} * level.tuning.jump / (2 * level.gravity());
    const Box below{coin.x, coin.bottom(), coin.w, static_cast<Fixed>(std::clamp<std::int64_t>(rise, 1, max_speed))};
    return (level.edges == Edges::Clamp && below.bottom() > level.bounds.bottom()) ||
           overlapped(tick, below, Solid | OneWay);
}

bool replace(const Tick& tick, ThingId id) {
    const Box chicken = tick.box(chicken_id);
    for (int tries = 0; tries < all_tries; ++tries) {
        const Box coin = centred_on(tick.box(id), random_visit(tick));
        if (!contains(tick.level.bounds, coin) || overlaps(coin, chicken)) continue;
        if (overlapped(tick, coin, Solid) || overlapped(tick, coin, Hurts, Moves)) continue;
        const bool good = !overlaps(coin, grown(chicken, chicken.w)) && within_a_jump_of_ground(tick, coin);
        if (!good && tries < fussy_tries) continue;
        tick.body(id) = {coin.corner(), {}};
        set_live(tick.state, id, true);
        ++tick.state.coins_left;
        tick.report(Happened::Appeared, id);
        return true;
    }
    return false;
}

/// A gate that the score has shut stays shut, so any coin under it must go somewhere else.
void lift_buried_coins(const Tick& tick) {
    for (const Event& event : tick.scratch.events) {
        if (event.what != Happened::Reappeared || tick.level.things[event.thing].score == 0) continue;
        for (const ThingId id : tick.level.ids(Kind::Coin)) {
            if (!is_live(tick.state, id) || !overlaps(tick.box(id), event.box)) continue;
            set_live(tick.state, id, false);
            --tick.state.coins_left;
        }
    }
}

}  // namespace

void replace_coins(const Tick& tick) {
    if (tick.level.coin_rooms.empty()) return;
    lift_buried_coins(tick);
    if (tick.state.coins_left == tick.level.count(Kind::Coin)) return;
    // One coin too big for any place must not hold back the rest, nor a full level cost a search for every coin.
    int failures_left = 8;
    for (const ThingId id : tick.level.ids(Kind::Coin)) {
        if (!is_live(tick.state, id) && !replace(tick, id) && --failures_left == 0) return;
    }
}

}  // namespace coop
