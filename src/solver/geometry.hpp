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
    return has(thing.kind, Solid) && !has(thing.kind, Moves) &&
           (thing.kind != Kind::Door || !has_key_for(colours, thing));
}

}  // namespace coop::solving
