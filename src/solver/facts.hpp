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
    if (is_conditional(thing)) return false;
    if (thing.kind == Kind::Bale) return !can_strike(level);
    return thing.kind == Kind::Door ? !has_colour_of(colours, thing) : is_permanent_solid(thing);
}

/// Whether `thing` is a floor that stays in one place, if only until it vanishes. A door opens as it is landed on.
inline bool is_still_floor(const Thing& thing, std::uint32_t colours) {
    if (thing.kind == Kind::Door) return !has_colour_of(colours, thing);
    return has(thing.kind, Solid | OneWay) && !has(thing.kind, Moves);
}

inline bool is_vanishing_solid(const Thing& thing) { return has(thing.kind, Solid | OneWay) && has(thing, Vanishes); }

/// Whether it is a gate, or another still obstacle that a score or a colour brings and takes away.
inline bool is_gate_like(const Thing& thing) {
    return has(thing.kind, Solid | Hurts) && !has(thing.kind, Moves) && is_conditional(thing) && thing.blink_on == 0;
}

/// The ticks in which it blinks or else emits, or 0 if it has no such clock.
inline std::int32_t cycle_of(const Level& level, const Thing& thing) {
    return thing.blink_on > 0 ? thing.blink_on + thing.blink_off : level.emitter(thing.emit).every;
}

inline bool waits_for_a_colour(const State& state, const Thing& thing) {
    return (~state.colours_on & bit_of_colour(thing.while_colour)) != 0 ||
           (state.colours_on & bit_of_colour(thing.unless_colour)) != 0;
}

/// Whether every loose or emitted thing lies still.
bool has_come_to_rest(const Level& level, const State& state);

/// The colours that are on for good, as no switch has them.
std::uint32_t colours_set(const Level& level, const State& state);

/// Whether the chicken has the means to take, beat or burst it.
inline bool can_be_spent(const Level& level, const Thing& thing) {
    if (has(thing.kind, Prey)) return can_hit(level, thing.kind) && (thing.armoured == 0 || thing.attacks != 0);
    return has(thing.kind, Pickup) || (thing.kind == Kind::Bale && can_strike(level));
}

// ---- What a win still has to take or beat.

/// Whether `id` has yet to be taken or beaten. A key is not wanted once the chicken has the like of it, nor
/// anything once the score has passed its `until`.
bool is_still_wanted(const Level& level, const State& state, ThingId id);

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind);

/// Whether taking, beating or bursting `id` may open a way: it is a key, or it sets a colour that is off.
bool opens_a_way(const Level& level, const State& state, ThingId id);

/// The chicks that are not optional, and have yet to be rescued.
std::uint32_t chicks_left(const Level& level, const State& state);

/// Whether every coin and chick that is not optional has been taken.
bool has_taken_all(const Level& level, const State& state);

/// Whether the last thing of this kind wins on the spot, so that nothing can come after it.
bool ends_the_game(const Level& level, Kind kind);

}  // namespace coop::solving
