// Where a return puts the chicken. It is always a place that the chicken could have walked to.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// The last checkpoint or the start, stepped clear of whatever has moved over it but never across a still solid.
/// Nothing, if solids leave no room at either.
std::optional<Box> return_place(const Tick& tick);

/// Whether a chicken let go at `place` would fall straight on to spikes or into the pit.
bool is_over_a_deadly_drop(const Tick& tick, Box place);

/// Whether `from` can get to `to` by one move along each axis, without meeting a still solid or spikes.
bool has_clear_way(const Tick& tick, Box from, Box to);

}  // namespace coop
