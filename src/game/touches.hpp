// What happens when the chicken passes over things that are not solid.
#pragma once

#include "game/behaviour.hpp"

namespace coop {

/// How a stretch of the chicken's path ends early, unless the outcome is CarryOn.
struct Interruption {
    Outcome outcome = Outcome::CarryOn;
    TickFraction when;
    ThingId by = nothing;
};

/// Touches whatever lies on `segment`, in path order, as far as the first interruption.
Interruption touch_along(const Tick& tick, const Segment& segment);

}  // namespace coop
