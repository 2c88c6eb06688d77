// Small questions about places and things that the solver's parts share.
#pragma once

#include "collision/grid.hpp"
#include "game/level.hpp"

namespace coop::solving {

/// One place, as a box of one unit.
constexpr Box point(Vec at) { return {at.x, at.y, 1, 1}; }

/// The place in `box` that is nearest to `at`.
constexpr Vec nearest_in(Box box, Vec at) { return kept_within(point(at), box).corner(); }

inline bool any_in(const Grid& grid, Box area) {
    bool found = false;
    grid.query(area, [&](std::uint32_t) { found = true; });
    return found;
}

/// A thing's box, or for a lift everything that it passes over.
constexpr Box territory(const Thing& thing) {
    return thing.kind == Kind::Lift ? hull(thing.box, thing.box + Vec{thing.by_x, thing.by_y}) : thing.box;
}

/// The ticks that a lift takes to go and come back.
inline std::int64_t period_of(const Thing& lift) {
    const std::int64_t path = length({lift.by_x, lift.by_y});
    return path == 0 || lift.speed == 0 ? 1 : 2 * ((path + lift.speed - 1) / lift.speed);
}

/// Whether a set of key colours has that of a door or a key.
constexpr bool opens(std::uint32_t colours, const Thing& thing) { return (colours >> thing.colour & 1) != 0; }

/// Whether `thing` is always in the way of a chicken that holds the keys in `colours`.
inline bool is_fixed_solid(const Thing& thing, std::uint32_t colours) {
    return has(thing.kind, Solid) && !has(thing.kind, Moves) && (thing.kind != Kind::Door || !opens(colours, thing));
}

}  // namespace coop::solving
