// The broad phase of a tick: what is near each mover, and what is near any box.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Files every live thing, each mover under its whole path, and lists for each mover what it might meet.
void find_neighbours(const Tick& tick);

/// How far beyond its path a mover looks: for the ground under its feet, and room for a nudge.
Fixed look_margin(const Level& level, Kind kind);

/// Quicker than asking for its kind, since it does not fetch the thing from memory.
inline bool is_ball(const Level& level, ThingId id) {
    return level.first(Kind::Ball) <= id && id < level.end(Kind::Ball);
}

/// Calls `visit(id)` for each live thing whose filed box overlaps `area`, in no promised order.
template <class Visit>
void visit_near(const Tick& tick, Box area, Visit&& visit) {
    const Scratch& scratch = tick.scratch;
    const auto offer = [&](ThingId id) {
        if (is_live(tick.state, id)) visit(id);
    };
    if (scratch.broadphase == Broadphase::AllPairs) {
        for (std::size_t n = 0; n < scratch.boxes.size(); ++n) {
            if (overlaps(area, scratch.boxes[n])) offer(scratch.ids[n]);
        }
        return;
    }
    scratch.grid.query(area, [&](std::uint32_t n) { offer(scratch.ids[n]); });
    if (scratch.broadphase != Broadphase::Cached) return;
    scratch.fixtures.query(area, [&](std::uint32_t n) { offer(static_cast<ThingId>(tick.state.bodies.size() + n)); });
}

/// The hull of the things with any of `traits` that `box` overlaps, if it overlaps any. Movers count at their places
/// in the state, and not at all if `with_movers` is false.
std::optional<Box> overlapped(const Tick& tick, Box box, unsigned traits, bool with_movers = true);

}  // namespace coop
