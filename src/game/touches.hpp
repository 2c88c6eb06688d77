// What happens when the chicken passes over things.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// A touch that the chicken does not simply carry on from.
struct Interruption {
    enum class What : std::uint8_t { Stomp, Win, Hurt, Teleport };
    What what;
    TickFraction when;
    ThingId by = nothing;
};

/// Touches whatever lies on `segment`, in path order, as far as the first interruption.
std::optional<Interruption> touch_along(const Tick& tick, const Segment& segment);

}  // namespace coop
