// The chickens' way through a tick: what each meets, in the order of time.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Takes every chicken through the tick, once everything else has moved. Whichever has the earliest touch or hit ahead
/// of it goes next, so the first to reach a coin has it, and a door that one opens is open to one that comes later.
void resolve_chickens(const Tick& tick);

}  // namespace coop
