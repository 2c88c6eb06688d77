// The chase. A fox that `sleeps` is woken by a chicken that passes near, and runs in its footprints a fixed number of
// ticks behind, each newcomer at the back of the line. So it needs no pathfinding in any mode, and catches only a
// chicken that stops, turns back or crosses its own way. Banking or a hurt sends the line home.
//
// A golden egg starts a fright, in which the line stands still and a touch hits any fox or hawk.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Each hit in one fright pays its `value` once more than the last, up to this many times.
constexpr std::int32_t most_catches = 20;

inline bool leaves_footprints(const Level& level) { return level.has_sleepers || level.tuning.train > 0; }

/// It looks through every thing, and the level need not be prepared.
inline bool has_golden_egg(const Level& level) {
    return std::ranges::any_of(level.things, &Thing::scares) || std::ranges::any_of(level.prototypes, &Thing::scares);
}

/// Whether it has woken and set off after a chicken.
inline bool is_on_the_scent(const State& state, ThingId id) {
    const Chasing chasing = state_of(state, id).chasing;
    return chasing.quarry != nothing && chasing.wait == 0;
}

/// Whether it is asleep or only just stirring, and so harmless.
inline bool is_drowsy(const Level& level, const State& state, ThingId id) {
    return level.thing(id).sleeps != 0 && !is_on_the_scent(state, id);
}

inline void frighten(State& state, std::int32_t ticks) { state.fright = std::max(state.fright, ticks); }

/// Each does its stage for a fox that `sleeps`, and returns false for any other.
bool move_sleeper(const Tick& tick, ThingId id);
bool resolve_sleeper(const Tick& tick, MoverIndex mover);

/// At the end of a tick: leaves footprints, wakes foxes or sends them home, and counts a fright down.
void finish_chases(const Tick& tick);

}  // namespace coop
