// Small questions about places and things that the solver's parts share.
#pragma once

#include "game/level.hpp"

namespace coop::solving {

/// A thing's box, or for a lift everything that it passes over.
constexpr Box area_covered(const Thing& thing) {
    return thing.kind == Kind::Lift ? hull(thing.box, thing.box + Vec{thing.by_x, thing.by_y}) : thing.box;
}

/// Whether `thing` is always in the way of a chicken that holds the keys in `colours`.
inline bool is_fixed_solid(const Thing& thing, std::uint32_t colours) {
    return thing.kind == Kind::Door ? !has_colour_of(colours, thing) : is_permanent_solid(thing.kind);
}

/// Whether `thing` is a floor that stays in one place, if only until it vanishes. A door opens as it is landed on.
inline bool is_still_floor(const Thing& thing, std::uint32_t colours) {
    if (thing.kind == Kind::Door) return !has_colour_of(colours, thing);
    return has(thing.kind, Solid | OneWay) && !has(thing.kind, Moves);
}

constexpr bool is_vanishing_solid(Kind kind) { return has(kind, Solid | OneWay) && has(kind, Vanishes); }

}  // namespace coop::solving
