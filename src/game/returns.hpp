// Losing a life, and the return that follows.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Takes a life and, unless it was the last, returns the chicken. `by` is `nothing` for the pit.
void hurt(const Tick& tick, ThingId by);

}  // namespace coop
