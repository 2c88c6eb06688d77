// What balls, foxes and hawks have in common.
#pragma once

#include "game/behaviour.hpp"

namespace coop {

/// An enemy hurts as spikes do, except just after a return.
Outcome touch_enemy(const Tick& tick, const Touch& touch);

/// An egg or a stomp has hit a fox or a hawk.
void hit_enemy(const Tick& tick, ThingId id);

}  // namespace coop
