// Carrying a run on in another version of its level, as when the file is saved during play.
#pragma once

#include "game/state.hpp"

namespace coop {

/// Whether they differ only in what never affects play, such as a name, a look or a sign.
bool plays_alike(const Level& a, const Level& b);

/// Whether every id means the same in both, so that a state of one is a state of the other.
bool is_numbered_alike(const Level& a, const Level& b);

/// `old_state` as a state of `level`. The clock, the score and every unchanged thing carry on, and what is new or
/// changed starts afresh. A chicken keeps its place unless that is in a new solid, on new spikes or out of bounds. A
/// game that has ended starts again. If `level` has more chickens they join the first, and if fewer the last leave.
State carried_over(const Level& old_level, const State& old_state, const Level& level);

/// The same state with that player's chicken numbered last, ready to leave.
State with_player_last(State state, ThingId player);

}  // namespace coop
