// Coins, and the magnets that pull them.
#include "game/broad_phase.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/things/endless.hpp"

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

}  // namespace

const Behaviour behaviour::coin{.move = run_streaks_down,
                                .finish = replace_coins,
                                .resolve = resolve_coin,
                                .touched = take_coin,
                                .touch_order = TouchOrder::Coin};
const Behaviour behaviour::magnet{.move = pull_coins, .touched = take_magnet};

}  // namespace coop
