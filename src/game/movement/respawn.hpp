// Losing a life, and the respawn that follows.
//
// One rule makes every respawn safe, whatever the level: until the player next presses a key, only an enemy can cost a
// life. An idle chicken that meets spikes, the pit or a squeeze is put back for nothing, and then hovers: gravity, wind
// and teleporters leave it be.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Takes a life if one is due and, unless it was the last, respawns the chicken. `by` is `nothing` for the pit.
void hurt(const Tick& tick, Player& player, ThingId by);

/// Puts the chicken at its last checkpoint or the start: always a place that it could have walked to. If solids fill
/// both, it sets `respawn_blocked`, and is called again each tick.
void respawn(const Tick& tick, Player& player);

/// Whether a chicken let go at `place` would fall straight on to spikes or into the pit.
bool is_over_a_deadly_drop(const Tick& tick, Box place);

/// Whether keys are ignored, as they are for a moment after a lost life.
inline bool is_held_still(const Player& player) { return player.hold_ticks > 0 || player.respawn_blocked; }

/// The player has pressed a key, and so is in charge again.
void end_respawn(Player& player);

/// Whether `from` can get to `to` by one move along each axis, without meeting a still solid or spikes.
bool has_clear_way(const Tick& tick, Box from, Box to);

}  // namespace coop
