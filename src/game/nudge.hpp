#pragma once

#include "game/journey.hpp"

namespace coop {

/// If the chicken barely clips the corner of what it has hit, and there is free space beside it, eases it round.
bool nudge(const Tick& tick, Journey& journey, const Hit& hit);

}  // namespace coop
