#include "game/parts/presence.hpp"

#include "game/broad_phase.hpp"

namespace coop {
namespace {

/// A thing waits to spawn until every chicken is this far from its place.
constexpr Fixed spawn_clearance = px(96);

}  // namespace

void spawn_by_score(const Tick& tick) {
    State& state = tick.state;
    for (; state.spawned < tick.level.spawn_order.size(); ++state.spawned) {
        const ThingId id = tick.level.spawn_order[state.spawned];
        if (state.score < tick.level.things[id].after) return;
        if (overlaps_a_chicken(tick.level, state, grown(tick.box(id), spawn_clearance))) return;
        set_live(state, id, true);
        tick.report(Happened::Appeared, id);
    }
}

void vanish(const Tick& tick, ThingId id) {
    set_live(tick.state, id, false);
    tick.report(Happened::Vanished, id);
}

void try_to_reappear(const Tick& tick, ThingId id) {
    set_live(tick.state, id, true);
    tick.scratch.reappearing.push_back(id);
}

void settle_reappearances(const Tick& tick) {
    for (const ThingId id : tick.scratch.reappearing) {
        if (overlapped(tick, tick.box(id), KeptOut)) {
            set_live(tick.state, id, false);
            edit_state_of(tick.state, id).timer = 1;
        } else {
            tick.report(Happened::Reappeared, id);
        }
    }
    tick.scratch.reappearing.clear();
}

}  // namespace coop
