// Things that come during play: those that wait for a score, and solids that come back, such as gates.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Brings in the things whose `after` the score has reached.
void spawn_by_score(const Tick& tick);

/// Takes a solid away, as a gate opens or a crumble goes.
void vanish(const Tick& tick, ThingId id);

/// Brings a solid back in the move stage, on trial: only the grid can say quickly whether its place is clear. It never
/// closes on a mover, so it never has to push one out.
void try_to_reappear(const Tick& tick, ThingId id);

/// Once the grid is built, takes away again those with a chicken, a ball or a fox in them. Their timers are set to
/// run out in the next tick.
void settle_reappearances(const Tick& tick);

}  // namespace coop
