// Small questions about a level and a state that the solver's parts share.
#pragma once

#include "game/reach.hpp"
#include "game/state.hpp"

namespace coop::solving {

/// The solver plays alone. This is the one place that says as whom.
inline const Player& lone_player(const State& state) { return state.players.front(); }
inline Player& lone_player(State& state) { return state.players.front(); }

inline bool can_flap(const Level& level) { return level.mode == Mode::Platform && level.tuning.flaps > 0; }
inline bool can_glide(const Level& level) { return level.mode == Mode::Platform && level.tuning.glide > 0; }
inline bool has_recoil(const Level& level) { return level.mode == Mode::Fly && level.tuning.recoil > 0; }

/// All that a mover of `size` covers from the corners in `room`.
inline Box covered_from(Box room, Vec size) { return {room.x, room.y, room.w + size.x - 1, room.h + size.y - 1}; }

/// Whether `thing` is always in the way of a chicken that holds the keys in `colours`.
inline bool is_fixed_solid(const Level& level, const Thing& thing, std::uint32_t colours) {
    if (thing.kind == Kind::Bale) return !can_strike(level);
    return thing.kind == Kind::Door ? !has_colour_of(colours, thing) : is_permanent_solid(thing);
}

/// Whether `thing` is a floor that stays in one place, if only until it vanishes. A door opens as it is landed on.
inline bool is_still_floor(const Thing& thing, std::uint32_t colours) {
    if (thing.kind == Kind::Door) return !has_colour_of(colours, thing);
    return has(thing.kind, Solid | OneWay) && !has(thing.kind, Moves);
}

inline bool is_vanishing_solid(Kind kind) { return has(kind, Solid | OneWay) && has(kind, Vanishes); }

// ---- What a win still has to take or beat.

/// Whether `id` has yet to be taken or beaten. A key is not wanted once the chicken has the like of it.
bool is_still_wanted(const Level& level, const State& state, ThingId id);

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind);

/// The least score above the present one that moves a gate or brings in a fox or a hawk, or 0 if there is none.
std::int32_t next_telling_score(const Level& level, const State& state);

/// What taking or beating `id` would add to the score, at least.
std::int64_t score_left_in(const Level& level, const State& state, ThingId id);

/// Whether every coin and chick has been taken.
bool has_taken_all(const Level& level, const State& state);

/// Whether the last thing of this kind wins on the spot, so that nothing can come after it.
bool ends_the_game(const Level& level, Kind kind);

}  // namespace coop::solving
