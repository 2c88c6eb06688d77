#pragma once

#include "game/scratch.hpp"
#include "game/state.hpp"

namespace coop {

/// Advances `state` by one tick, and leaves what happened in `scratch.events`. Does nothing once the game has ended.
/// Play, `simulate`, replays and the solver all come through here.
void step(const Level& level, State& state, Keys keys, Scratch& scratch);

}  // namespace coop
