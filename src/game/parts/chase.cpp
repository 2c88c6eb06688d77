#include "game/parts/chase.hpp"

#include "game/broad_phase.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/movement/steering.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

/// In ticks: how far the first fox runs behind the chicken, and each other behind the one before.
constexpr std::int32_t first_lag = 45, next_lag = 9;
/// A fox that has been sent home cannot be woken for this long.
constexpr std::int32_t snooze_ticks = 90;
/// A longer way between two footprints is a teleport or a wrap, and no stride to keep up with.
constexpr Fixed longest_stride = px(24);
/// A fox that is this much further from its footprint than it can have begun has lost the way, and jumps there.
constexpr Fixed straying = px(48);

void leave_footprints(const Tick& tick) {
    std::vector<Vec>& footprints = tick.state.footprints;
    const std::size_t players = tick.state.players.size();
    footprints.insert(footprints.begin(), players, Vec{});
    for (const Player& player : tick.state.players) footprints[player.id] = tick.box(player.id).centre();
    footprints.resize(std::min(footprints.size(), footprint_ticks * players));
}

void wake_if_disturbed(const Tick& tick, ThingId id) {
    const Vec den = tick.box(id).centre();
    const Player& player = nearest_player(tick.level, tick.state, den);
    const Vec chicken = tick.box(player.id).centre();
    if (player.invulnerable_ticks > 0 || length(chicken - den) > tick.level.thing(id).range) return;
    if (overlapped(tick, hull(unit_box(den), unit_box(chicken)), Solid)) return;
    std::int32_t lag = first_lag;
    for (const ThingState& other : tick.state.thing_states) {
        if (other.chasing.quarry == player.id) lag = std::max(lag, other.chasing.lag + next_lag);
    }
    if (lag >= footprint_ticks) return;
    // It waits for as long as it lags, and so sets off from the very footprint that woke it.
    edit_state_of(tick.state, id).chasing = {player.id, lag, lag};
    pass_turn_if_tied(tick, player.id);
    tick.report(player, Happened::Woke, id);
}

bool is_over(const Tick& tick, ThingId quarry) {
    return tick.state.fright == 1 || std::ranges::any_of(tick.scratch.events, [&](const Event& event) {
               const bool banked = event.what == Happened::Banked && tick.state.fright == 0;
               return event.player == quarry && (banked || event.what == Happened::Hurt);
           });
}

/// An emitted fox has no home, and lies down where it is.
void go_home(const Tick& tick, ThingId id) {
    tick.report(Happened::WentHome, id);
    edit_state_of(tick.state, id).chasing = {.wait = snooze_ticks};
    tick.body(id).velocity = {};
    if (!is_emitted(id)) put_down(tick, id, tick.level.things[id].box);
}

void finish_sleeper(const Tick& tick, ThingId id) {
    const auto [quarry, lag, wait] = state_of(tick.state, id).chasing;
    if (quarry != nothing && is_over(tick, quarry)) return go_home(tick, id);
    if (tick.state.fright > 0) return;
    if (wait > 0) return void(--edit_state_of(tick.state, id).chasing.wait);
    if (quarry == nothing) return wake_if_disturbed(tick, id);
    const Box due = centred_on(tick.box(id), unit_box(footprint(tick.level, tick.state, quarry, lag)));
    if (length(due.corner() - tick.body(id).corner) > tick.level.thing(id).range + straying) put_down(tick, id, due);
}

}  // namespace

bool move_sleeper(const Tick& tick, ThingId id) {
    const auto& [level, state, scratch, intents] = tick;
    if (level.thing(id).sleeps == 0) return false;
    Vec& velocity = tick.body(id).velocity;
    if (!is_on_the_scent(state, id)) {
        velocity = {0, level.gravity() > 0 ? velocity.y : 0};
        fall(level, velocity);
    } else if (state.fright > 0 || is_dazed(level, state, id)) {
        velocity = {};
    } else {
        // It keeps up with the footprints at any pace, and its own `speed` is what it gains on them.
        const Chasing chasing = state_of(state, id).chasing;
        const Vec next = footprint(level, state, chasing.quarry, chasing.lag - 1);
        const Fixed stride = length(next - footprint(level, state, chasing.quarry, chasing.lag));
        velocity = within_speed_limit(
            at_most(next - tick.box(id).centre(), std::min(stride, longest_stride) + level.thing(id).speed));
    }
    return true;
}

bool resolve_sleeper(const Tick& tick, MoverIndex mover) {
    if (tick.level.thing(tick.scratch.movers[mover].id).sleeps == 0) return false;
    Motion motion(tick, mover);
    move_and_slide(motion, cross_freely, [&](const Hit& hit) {
        tick.body(motion.id).velocity[hit.axis] = 0;
        return Response::CarryOn;
    });
    return true;
}

void finish_chases(const Tick& tick) {
    const Level& level = tick.level;
    State& state = tick.state;
    if (leaves_footprints(level)) leave_footprints(tick);
    if (level.has_sleepers) {
        // One that its conditions have taken away leaves the line.
        for (ThingState& kept : state.thing_states) {
            if (!is_live(state, kept.id)) kept.chasing = {};
        }
        each_live(level, state, Kind::Fox, [&](ThingId id) {
            if (level.thing(id).sleeps != 0) finish_sleeper(tick, id);
        });
    }
    if (state.fright == 0 || --state.fright > 0) return;
    for (Player& player : state.players) player.catches = 0;
}

}  // namespace coop
