// Attacks. A fox or a hawk goes through its list in turn: a tell, the attack itself, and a rest.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// The attack that an enemy is telling, making or resting from, or null.
const Attack* attack_of(const Level& level, const State& state, ThingId enemy);

/// Where a leap at `mark` puts the enemy: centred on it, but under gravity with its feet where the chicken's were.
Box leap_landing(const Level& level, const Thing& enemy, Vec mark);

/// How long an enemy's leap over that distance lasts.
std::int32_t leap_ticks(const Attack& attack, Vec distance);

/// The velocity that keeps a leap on an arc which ends `to_go` away in `ticks`, this one included.
Vec leap_velocity(const Level& level, Vec to_go, std::int32_t ticks);

/// Runs an enemy's attacks for a tick. Returns true if they have set its velocity, so that its kind must not.
bool move_attacker(const Tick& tick, ThingId enemy);

/// Takes an enemy that is charging or leaping through the tick. Returns false, having done nothing, if it is not.
bool resolve_attacker(const Tick& tick, MoverIndex mover);

/// A hit breaks off a tell or an attack. A rest goes on.
void interrupt_attack(Attacking& attacking);

}  // namespace coop
