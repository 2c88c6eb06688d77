// The broad phase of a tick: what is near each mover, and what is near any box.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Inserts every live thing into the grid, each mover under its whole path, and lists for each mover what it might hit.
/// Returns false, with nothing listed, if there are more pairs than the limit.
bool broad_phase(const Tick& tick);

/// How far beyond its path a mover looks: for the ground under its feet, and space for a nudge.
inline Fixed look_margin(const Level& level, ThingId id) {
    return (level.has(id, Rides) ? 1 : 0) + (id < level.end(Kind::Chicken) ? level.tuning.nudge : 0);
}

/// Calls `visit(id)` for each live thing whose box in the grid overlaps `area`, in no promised order.
template <class Visit>
void visit_near(const Tick& tick, Box area, Visit&& visit) {
    const Scratch& scratch = tick.scratch;
    const auto offer = [&](ThingId id) {
        if (is_live(tick.state, id)) visit(id);
    };
    if (scratch.broadphase == Broadphase::AllPairs) {
        for (std::size_t n = 0; n < scratch.in_grid; ++n) {
            if (overlaps(area, scratch.boxes[n])) offer(scratch.ids[n]);
        }
        return;
    }
    scratch.grid.query(area, [&](std::uint32_t n) { offer(scratch.ids[n]); });
    if (scratch.broadphase != Broadphase::Cached) return;
    scratch.static_grid.query(area, [&](std::uint32_t n) { offer(tick.level.bodies_end + n); });
}

/// Calls `visit(id)` for each live thing that overlaps `area`, before this tick's grid has been built. It looks at them
/// all, which costs less than building that will.
template <class Visit>
void visit_without_grid(const Tick& tick, Box area, Visit&& visit) {
    const auto offer = [&](ThingId id) {
        if (overlaps(area, tick.box(id)) && is_live(tick.state, id)) visit(id);
    };
    const ThingId first_static = tick.level.bodies_end;
    const bool cached = tick.scratch.static_grid_built;
    for (ThingId id = 0; id < (cached ? first_static : tick.level.things.size()); ++id) offer(id);
    for (const Emitted& each : tick.state.emitted) {
        if (!each.gone) offer(each.id);
    }
    if (cached) tick.scratch.static_grid.query(area, [&](std::uint32_t n) { offer(first_static + n); });
}

/// The hull of the things that `box` overlaps, if there are any, of those with one of `traits` and none of `except`.
std::optional<Box> overlapped(const Tick& tick, Box box, unsigned traits, unsigned except = 0);

/// The space in `area` that `box` could cover by going straight up, down, left or right until it met such a thing.
Box free_space_around(const Tick& tick, Box box, Box area, unsigned traits, unsigned except);

}  // namespace coop
