// Attacks. A fox or a hawk goes through its list in turn: a tell, the attack itself, and a rest.
#pragma once

#include <span>
#include <vector>

#include "collision/slide.hpp"
#include "game/tick.hpp"

namespace coop {

/// The attack that an enemy is telling, making or resting from, or null.
const Attack* attack_of(const Level& level, const State& state, ThingId enemy);

/// It is harmless and open to a hit. An attack with `rest = 0` leaves no such moment.
bool is_resting(const Level& level, const State& state, ThingId enemy);

/// Whether an enemy that has taken so many hits makes that attack.
inline bool is_used_after(const Attack& attack, std::int32_t hits) {
    return hits >= attack.from_hit && (attack.until_hit == 0 || hits < attack.until_hit);
}

/// How long an enemy's leap over that distance lasts.
std::int32_t leap_ticks(const Attack& attack, Vec distance);

/// Where a leap with `ticks` to go will have the enemy, from now until it lands, if `solids` stay as they are.
std::vector<Box> leap_path(const Level& level, const Thing& enemy, Box from, Vec mark, std::int32_t ticks,
                           std::span<const Obstacle> solids);

/// The same for a charge, with a place for each `stride` of its first `reach`.
std::vector<Box> charge_path(const Level& level, const Thing& enemy, Box from, Vec mark, Fixed stride, Fixed reach,
                             std::span<const Obstacle> solids);

/// Runs an enemy's attacks for a tick. Returns true if they have set its velocity, so that its kind must not.
bool move_attacker(const Tick& tick, ThingId enemy);

/// Takes an enemy that is charging or leaping through the tick. Returns false, having done nothing, if it is not.
bool resolve_attacker(const Tick& tick, MoverIndex mover);

/// A hit breaks off a tell or an attack. A rest goes on.
void interrupt_attack(Attacking& attacking);

}  // namespace coop
