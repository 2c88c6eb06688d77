#pragma once

#include "game/state.hpp"

namespace coop {

/// The first state of a level that has just been saved during play. The chicken keeps its place and its motion unless
/// that place is now in a solid, on spikes or out of bounds.
State carried_over(const Level& old_level, const State& old_state, const Level& level);

}  // namespace coop
