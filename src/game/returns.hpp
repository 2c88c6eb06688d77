// Losing a life, and the return that follows.
//
// One rule makes every return safe, whatever the level: until the player next presses a key, only an enemy can cost a
// life. A chicken that is left alone and meets spikes, the pit or a squeeze is put back for nothing, and then perches:
// gravity, wind and teleporters leave it be.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Takes a life if one is due and, unless it was the last, returns the chicken. `by` is `nothing` for the pit.
void hurt(const Tick& tick, ThingId by);

/// Puts the chicken at its return place. If solids fill that, it sets `return_blocked`, and is called again each tick.
void return_chicken(const Tick& tick);

/// Whether keys are ignored, as they are for a moment after a lost life.
inline bool is_held(const Chicken& chicken) { return chicken.hold_ticks > 0 || chicken.return_blocked; }

/// The player has pressed a key, and so is in charge again.
void end_return(Chicken& chicken);

}  // namespace coop
