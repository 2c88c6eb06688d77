// A mover caught between a lift and another solid.
#pragma once

#include "game/move_and_slide.hpp"

namespace coop {

/// Whether `hit` leaves the mover flush between two solids that are closing on each other.
bool is_squeezed(const MoveAndSlide& move, const Hit& hit);

/// Frees a mover that has ended its path inside a lift. It pops out past the lift, not through a wall, where it can.
void escape_lifts(const MoveAndSlide& move);

}  // namespace coop
