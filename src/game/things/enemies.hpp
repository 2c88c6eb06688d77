// What balls, foxes and hawks have in common. A ThingState's `count` is the hits taken, and its `timer` the daze
// or, for a beaten fox, the wait until it is back.
#pragma once

#include "game/behaviour.hpp"

namespace coop {

/// An enemy hurts as spikes do, except while dazed, resting or asleep, or just after a respawn. A dash hits one
/// that can be beaten, and so does any touch during a fright.
Outcome touch_enemy(const Tick& tick, Player& player, const Touch& touch);

/// An egg, a stomp or a dash has hit a fox or a hawk.
void hit_enemy(const Tick& tick, Player& by, ThingId id);

/// Removes what is in the pit. A fox is beaten there, and pays for every hit that it had left. A coin is asked for no
/// more.
void drop_fallen_things(const Tick& tick);

/// `speed`, after the `rage` of each hit that it has taken.
Fixed enraged(const Tick& tick, ThingId id, Fixed speed);

inline Fixed pace_of(const Tick& tick, ThingId id) { return enraged(tick, id, tick.level.thing(id).speed); }

}  // namespace coop
