// Solids that come back, such as gates. One never closes on a mover, so it never has to push one out.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Brings a solid back in the move stage, on trial: only the grid can say quickly whether its place is clear.
void try_to_reappear(const Tick& tick, ThingId id);

/// Once the grid is built, takes away again those with the chicken, a ball or a fox in them. Their timers are set to
/// run out in the next tick.
void settle_reappearances(const Tick& tick);

}  // namespace coop
