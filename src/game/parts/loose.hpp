// Loose things: balls and coins that fall, slow down, bounce and come to rest, and shots.
#pragma once

#include "game/movement/move_and_slide.hpp"

namespace coop {

/// A loose thing's velocity after one tick of its gravity and drag.
Vec drifted(const Thing& thing, Vec velocity);

/// Adds gravity and drag to every loose thing that is not asleep.
void move_loose_things(const Tick& tick);

/// Sets the speed of a ball or a loose coin that has hit a solid while going `direction` on `axis`.
void bounce_loose(const Tick& tick, ThingId id, Axis axis, int direction, Bounce off);

/// Takes a ball or a loose coin through the rest of the tick, bouncing off solids.
void roll(Motion& motion);

/// Takes a loose coin through the tick. One that has come to rest falls asleep, and costs next to nothing until a solid
/// comes or goes or a magnet pulls it.
void resolve_loose_coin(const Tick& tick, MoverIndex mover);

/// Takes a shot through the tick, as far as the first solid or edge. It hurts on its way there, and ends with the tick.
void resolve_shot(const Tick& tick, MoverIndex mover);

/// At the end of a tick: ends the shots that have hit something, and wakes the coins if the solids have changed.
void finish_loose_things(const Tick& tick);

}  // namespace coop
