// Coins, and the magnets that pull them.
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/move_and_slide.hpp"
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

Outcome take_coin(const Tick& tick, const Touch& touch) {
    tick.state.score += std::int64_t{tick.level.things[touch.id].value} * multiplier(tick.state);
    Chicken& chicken = tick.state.chicken;
    chicken.streak_ticks = tick.level.tuning.streak;
    if (chicken.streak_ticks > 0) chicken.streak = std::min(chicken.streak + 1, longest_streak);
    --tick.state.coins_left;
    return coin_wins(tick, touch.enter) ? Outcome::Win : Outcome::CarryOn;
}

void run_streak_down(const Tick& tick) {
    Chicken& chicken = tick.state.chicken;
    if (chicken.streak_ticks == 0) chicken.streak = 0;
    if (chicken.streak_ticks > 0) --chicken.streak_ticks;
}

Outcome take_magnet(const Tick& tick, const Touch&) {
    tick.state.chicken.magnet = tick.level.tuning.magnet_time;
    return Outcome::CarryOn;
}

void pull_coins(const Tick& tick) {
    if (tick.state.chicken.magnet == 0) return;
    const bool pulling = --tick.state.chicken.magnet > 0;
    const Vec target = tick.box(chicken_id).centre();
    const Fixed speed = std::min(max_speed, length(tick.body(chicken_id).velocity) + magnet_pull);
    const std::int64_t range = tick.level.tuning.magnet_range;
    for (const ThingId id : tick.level.ids(Kind::Coin)) {
        const Vec gap = target - tick.box(id).centre();
        const bool pulled = pulling && is_live(tick.state, id) && length_squared(gap) <= range * range;
        tick.body(id).velocity = pulled ? at_most(gap, speed) : Vec{};
    }
}

void resolve_coin(const Tick& tick, MoverIndex mover) {
    MoveAndSlide move(tick, mover);
    // One set partly into a wall is stuck there: pulled on, it could end up out of reach inside.
    if (overlapped(tick, move.segment.origin, Solid, Moves)) move.stop_at(tick_start);
    while (const std::optional<Hit> hit = move.next_hit()) {
        if (!move.slide_along(*hit)) break;
    }
    move.finish();
}

}  // namespace

const Behaviour behaviour::coin{.move = run_streak_down,
                                .finish = replace_coins,
                                .resolve = resolve_coin,
                                .touched = take_coin,
                                .touch_order = TouchOrder::Coin};
const Behaviour behaviour::magnet{.move = pull_coins, .touched = take_magnet};

}  // namespace coop
