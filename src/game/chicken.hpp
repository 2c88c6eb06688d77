#pragma once

#include "game/tick.hpp"

namespace coop {

/// Sets the chicken's speed on one axis, as a wall, a spring or a stomp does, in a way that the keys will respect.
void set_speed(const Tick& tick, Axis axis, Fixed speed);

}  // namespace coop
