// Coins, the magnets that pull them, and the endless goal that puts them back.
#include "game/broad_phase.hpp"
#include "game/movement/move_and_slide.hpp"

namespace coop {
namespace {

/// How much faster than the chicken a pulled coin flies.
constexpr Fixed magnet_pull = px(5);

constexpr std::int32_t longest_streak = 1'000'000;

/// Whether taking a coin at `when` wins: it is the last, and there is no exit or the chicken is already in one.
bool coin_wins(const Tick& tick, TickFraction when) {
    if (tick.level.goal != Goal::Coins || tick.state.coins_left > 0) return false;
    return tick.level.count(Kind::Exit) == 0 || std::ranges::any_of(tick.scratch.touches, [&](const Touch& t) {
               return tick.level.kind_of(t.id) == Kind::Exit && t.enter <= when && when < t.leave;
           });
}

Outcome take_coin(const Tick& tick, Player& player, const Touch& touch) {
    tick.state.score += std::int64_t{tick.level.things[touch.id].value} * multiplier(player);
    player.streak_ticks = tick.level.tuning.streak;
    if (player.streak_ticks > 0) player.streak = std::min(player.streak + 1, longest_streak);
    --tick.state.coins_left;
    return coin_wins(tick, touch.enter) ? Outcome::Win : Outcome::CarryOn;
}

void run_streaks_down(const Tick& tick) {
    for (Player& player : tick.state.players) {
        if (player.streak_ticks == 0) player.streak = 0;
        if (player.streak_ticks > 0) --player.streak_ticks;
    }
}

// ---- Magnets.

Outcome take_magnet(const Tick& tick, Player& player, const Touch&) {
    player.magnet = tick.level.tuning.magnet_time;
    return Outcome::CarryOn;
}

void pull_coins_to(const Tick& tick, const Player& player) {
    const Vec target = tick.box(player.id).centre();
    const Fixed speed = std::min(max_speed, length(tick.body(player.id).velocity) + magnet_pull);
    const std::int64_t range = tick.level.tuning.magnet_range;
    for (const ThingId id : tick.level.ids(Kind::Coin)) {
        const Vec gap = target - tick.box(id).centre();
        if (is_live(tick.state, id) && length_squared(gap) <= range * range)
            tick.body(id).velocity = at_most(gap, speed);
    }
}

void pull_coins(const Tick& tick) {
    if (std::ranges::none_of(tick.state.players, [](const Player& player) { return player.magnet > 0; })) return;
    for (const ThingId id : tick.level.ids(Kind::Coin)) tick.body(id).velocity = {};
    for (Player& player : tick.state.players) {
        if (player.magnet > 0 && --player.magnet > 0) pull_coins_to(tick, player);
    }
}

void resolve_coin(const Tick& tick, MoverIndex mover) {
    Motion motion(tick, mover);
    // One set partly into a wall is stuck there: pulled on, it could end up out of reach inside.
    if (overlapped(tick, motion.segment.origin, Solid, Moves)) motion.stop_at(tick_start);
    move_and_slide(motion, cross_freely, [](const Hit&) { return Response::CarryOn; });
}

// ---- The endless goal.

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
    return placed(tick.level.chicken().box,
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
    for (int tries = 0; tries < all_tries; ++tries) {
        const Box coin = centred_on(tick.box(id), random_visit(tick));
        if (!contains(tick.level.bounds, coin) || overlaps_a_chicken(tick.level, tick.state, coin)) continue;
        if (overlapped(tick, coin, Solid) || overlapped(tick, coin, Hurts, Moves)) continue;
        const Box elbow_space = grown(coin, tick.level.chicken().box.w);
        const bool good =
            !overlaps_a_chicken(tick.level, tick.state, elbow_space) && within_a_jump_of_ground(tick, coin);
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

/// Puts taken coins back. One that finds no free place tries again next tick.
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

}  // namespace

const Behaviour behaviour::coin{.move = run_streaks_down,
                                .finish = replace_coins,
                                .resolve = resolve_coin,
                                .touched = take_coin,
                                .touch_order = TouchOrder::Coin};
const Behaviour behaviour::magnet{.move = pull_coins, .touched = take_magnet};

}  // namespace coop
