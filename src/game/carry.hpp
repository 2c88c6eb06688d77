#pragma once

#include "game/move_and_slide.hpp"

namespace coop {

/// Under gravity, adds to the mover's motion that of the lift on which it stands.
void ride_lift(MoveAndSlide& move);

}  // namespace coop
