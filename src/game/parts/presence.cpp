#include "game/parts/presence.hpp"

#include "game/broad_phase.hpp"

namespace coop {
namespace {

/// A thing waits to spawn until every chicken is this far from its place.
constexpr Fixed spawn_clearance = px(96);

}  // namespace

void spawn_by_score(const Tick& tick) {
    State& state = tick.state;
    if (state.spawned == tick.level.spawn_order.size()) return;
    for (const ThingId id : tick.level.spawn_order) {
        if (state.score < tick.level.things[id].after) return;
        if (!is_away(state, id)) continue;
        if (overlaps_a_chicken(tick.level, state, grown(tick.box(id), spawn_clearance))) {
            if (tick.level.follows(OldRule::SpawnsWaitInLine)) return;
            continue;
        }
        set_away(state, id, false);
        ++state.spawned;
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

// Each mover looks at what it was paired with. Asking the grid about each solid would be slow for many on each other.
void settle_reappearances(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    if (scratch.reappearing.empty()) return;
    std::ranges::sort(scratch.reappearing);
    for (MoverIndex n = 0; n < scratch.paired_movers; ++n) {
        const Mover& mover = scratch.movers[n];
        if (!has(tick.level.kind_of(mover.id), KeptOut)) continue;
        for (const ThingId id : scratch.near_to(n)) {
            if (std::ranges::binary_search(scratch.reappearing, id) && overlaps(mover.from, tick.box(id)))
                set_live(tick.state, id, false);
        }
    }
    for (const ThingId id : scratch.reappearing) {
        if (is_live(tick.state, id)) {
            tick.report(Happened::Reappeared, id);
        } else {
            edit_state_of(tick.state, id).timer = 1;
        }
    }
    scratch.reappearing.clear();
}

}  // namespace coop
