#pragma once

#include "game/behaviour.hpp"
#include "game/move_and_slide.hpp"

namespace coop {

struct Bouncer {
    Bounce bounce;
    ThingId id = nothing;
};

/// Of the solids hit at the same instant as `hit`, the one that reacts. Its Bounce is None if they all act as walls.
Bouncer strongest_bouncer(const MoveAndSlide& move, const Hit& hit);

/// `-speed * factor`, within the speed limit.
constexpr Fixed reversed(Fixed speed, Ratio factor) {
    return static_cast<Fixed>(std::clamp<std::int64_t>(-std::int64_t{speed} * factor / whole, -max_speed, max_speed));
}

}  // namespace coop
