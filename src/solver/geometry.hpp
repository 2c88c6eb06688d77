// Small questions about places and things that the solver's parts share.
#pragma once

#include "game/level.hpp"

namespace coop::solving {

inline bool can_dash(const Level& level) { return level.mode == Mode::Walk && level.tuning.dash > 0; }
inline bool can_flap(const Level& level) { return level.mode == Mode::Platform && level.tuning.flaps > 0; }
inline bool can_glide(const Level& level) { return level.mode == Mode::Platform && level.tuning.glide > 0; }
inline bool has_recoil(const Level& level) { return level.mode == Mode::Fly && level.tuning.recoil > 0; }
/// Whether the chicken has an egg or a dash, to burst bales and beat hawks with.
inline bool can_strike(const Level& level) { return level.mode == Mode::Fly || can_dash(level); }

/// Whether `thing` is always in the way of a chicken that holds the keys in `colours`.
inline bool is_fixed_solid(const Level& level, const Thing& thing, std::uint32_t colours) {
    if (thing.kind == Kind::Bale) return !can_strike(level);
    return thing.kind == Kind::Door ? !has_colour_of(colours, thing) : is_permanent_solid(thing.kind);
}

/// Whether `thing` is a floor that stays in one place, if only until it vanishes. A door opens as it is landed on.
inline bool is_still_floor(const Thing& thing, std::uint32_t colours) {
    if (thing.kind == Kind::Door) return !has_colour_of(colours, thing);
    return has(thing.kind, Solid | OneWay) && !has(thing.kind, Moves);
}

inline bool is_vanishing_solid(Kind kind) { return has(kind, Solid | OneWay) && has(kind, Vanishes); }

}  // namespace coop::solving
