#pragma once

#include "game/tick.hpp"

namespace coop {

/// Sets the chicken's velocity from the keys, as the level's mode has it.
void steer_chicken(const Tick& tick);

/// Adds a tick of gravity.
void fall(const Level& level, Vec& velocity);

}  // namespace coop
