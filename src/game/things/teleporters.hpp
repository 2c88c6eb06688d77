#pragma once

#include "game/tick.hpp"

namespace coop {

/// Centres the chicken on the partner of the teleporter `from`.
void teleport(const Tick& tick, ThingId from);

}  // namespace coop
