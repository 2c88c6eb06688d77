// Coins, and the magnets that pull them.
#include "game/broad_phase.hpp"
#include "game/goals.hpp"
#include "game/parts/chase.hpp"
#include "game/parts/loose.hpp"
#include "game/parts/trails.hpp"
#include "game/parts/train.hpp"
#include "game/players.hpp"
#include "game/things/endless.hpp"

namespace coop {
namespace {

/// How much faster than the chicken a pulled coin flies.
constexpr Fixed magnet_pull = px(5);

constexpr std::int32_t longest_streak = 1'000'000;

/// Whether taking a coin at `when` wins: it meets the goal, and there is no exit or the chicken is already in one.
bool coin_wins(const Tick& tick, TickFraction when) {
    const Level& level = tick.level;
    if ((level.goal != Goal::Coins && level.goal != Goal::Score) || !exit_is_open(level, tick.state)) return false;
    return has_won_with_no_exit(level, tick.state) || std::ranges::any_of(tick.scratch.touches, [&](const Touch& t) {
               return level.kind_of(t.id) == Kind::Exit && t.enter <= when && when < t.leave;
           });
}

Outcome take_coin(const Tick& tick, Player& player, const Touch& touch) {
    const Thing& coin = tick.level.thing(touch.id);
    if (tick.level.tuning.train > 0) {
        lengthen_train(tick, player, coin.value);
    } else {
        award(tick.state, player, std::int64_t{coin.value} * multiplier(player));
    }
    if (coin.scares > 0) frighten(tick.state, coin.scares);
    player.streak_ticks = tick.level.tuning.streak;
    if (player.streak_ticks > 0) player.streak = std::min(player.streak + 1, longest_streak);
    if (is_needed(tick.level, touch.id)) --tick.state.coins_left;
    return coin_wins(tick, touch.enter) ? Outcome::Win : Outcome::CarryOn;
}

void run_streaks_down(const Tick& tick) {
    for (Player& player : tick.state.players) {
        if (player.streak_ticks == 0) player.streak = 0;
        if (player.streak_ticks > 0) --player.streak_ticks;
    }
}

void bring_more_coins(const Tick& tick) {
    replace_coins(tick);
    relay_trails(tick);
}

// ---- Magnets.

Outcome take_magnet(const Tick& tick, Player& player, const Touch&) {
    player.magnet = tick.level.tuning.magnet_time;
    return Outcome::CarryOn;
}

/// The velocity of a coin at `place`, towards the nearest chicken whose magnet reaches it.
std::optional<Vec> pull_at(const Tick& tick, Vec place) {
    const std::int64_t range = tick.level.tuning.magnet_range;
    const auto rank = [&](ThingId chicken) {
        const Vec gap = tick.box(chicken).centre() - place;
        return std::tuple(length_squared(gap), gap.x, gap.y, length_squared(tick.body(chicken).velocity));
    };
    ThingId nearest = nothing;
    for (const Player& player : tick.state.players) {
        if (player.magnet == 0 || length_squared(tick.box(player.id).centre() - place) > range * range) continue;
        if (nearest == nothing || rank(player.id) < rank(nearest)) nearest = player.id;
    }
    if (nearest == nothing) return std::nullopt;
    return at_most(tick.box(nearest).centre() - place,
                   std::min(max_speed, length(tick.body(nearest).velocity) + magnet_pull));
}

void pull_coins(const Tick& tick) {
    if (std::ranges::none_of(tick.state.players, [](const Player& player) { return player.magnet > 0; })) return;
    for (Player& player : tick.state.players) player.magnet = std::max(0, player.magnet - 1);
    for (const ThingId id : tick.level.ids(Kind::Coin)) {
        if (!tick.level.has(id, Loose)) tick.body(id).velocity = {};
    }
    each_live(tick.level, tick.state, Kind::Coin, [&](ThingId id) {
        const std::optional<Vec> pull = pull_at(tick, tick.box(id).centre());
        if (!pull) return;
        tick.body(id).velocity = *pull;
        set_asleep(tick.state, id, false);
    });
}

void resolve_coin(const Tick& tick, MoverIndex mover) {
    if (tick.level.has(tick.scratch.movers[mover].id, Loose)) return resolve_loose_coin(tick, mover);
    Motion motion(tick, mover);
    motion.wraps_left = 0;  // A magnet pulls straight towards the chicken, never round the back of the level.
    // One set partly into a wall is stuck there: pulled on, it could end up out of reach inside.
    if (overlapped(tick, motion.segment.origin, Solid, Moves)) motion.stop_at(tick_start);
    move_and_slide(motion, cross_freely, [](const Hit&) { return Response::CarryOn; });
}

}  // namespace

const Behaviour behaviour::coin{.start = lay_first_trails,
                                .move = run_streaks_down,
                                .finish = bring_more_coins,
                                .resolve = resolve_coin,
                                .touched = take_coin,
                                .touch_order = TouchOrder::Coin};
const Behaviour behaviour::magnet{.move = pull_coins, .touched = take_magnet};

}  // namespace coop
