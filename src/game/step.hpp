#pragma once

#include "game/scratch.hpp"
#include "game/state.hpp"

namespace coop {

/// Advances `state` by one tick, and leaves what happened in `scratch.events`. Does nothing once the game has ended.
/// Play, `simulate`, replays and the solver all come through here.
void step(const Level& level, State& state, Keys keys, Scratch& scratch);

// The parts of `step`, for the lab, which puts a textbook's method of resolving between them.

struct Tick;

/// Counts the tick, and runs the input and move stages. Returns false, having done neither, if the game has ended.
bool input_and_move(Tick& tick, Keys keys);

/// Runs the broad phase, and with it settles which solids are there in this tick. Ends the run, and returns false, if
/// there are too many pairs.
bool begin_resolving(const Tick& tick);

/// Clears away spent eggs, gives each kind its last word, and ends the game if that is due.
void end_resolving(const Tick& tick);

}  // namespace coop
