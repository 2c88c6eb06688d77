// Coming and going. A thing is there only while all of its conditions hold, and a gate is a wall with one more.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// An enemy waits to come until every chicken is this far from its place.
constexpr Fixed spawn_clearance = px(96);

/// Whether a thing's conditions hold for the tick that the state is in or, before the first, for that one.
bool is_due(const State& state, const Thing& thing);

/// The ticks after `tick` until a blinking thing next comes or goes, from 1 up.
std::int32_t ticks_until_blink(const Thing& thing, std::int32_t tick);

/// Takes away what is no longer due, and brings in what is. A solid comes on trial, and an enemy waits until no chicken
/// is near its place.
void come_and_go(const Tick& tick);

/// Brings a solid back in the move stage, on trial: only the grid can say quickly whether its place is clear. It never
/// closes on a chicken, a ball or a fox, so it never has to push one out.
void try_to_reappear(const Tick& tick, ThingId id);

/// Once the grid is built, takes away again those that are not clear. They try again in the next tick.
void settle_reappearances(const Tick& tick);

/// A thing is taken, beaten or burst, and does not come back. It sets its colour and emits, if it has those parts.
void spend(const Tick& tick, ThingId id);

/// Turns on a colour given in the unit AnyColour, unless it is none.
inline void set_colour(State& state, std::int32_t any_colour) { state.colours_on |= bit_of_colour(any_colour); }

}  // namespace coop
