#pragma once

#include "game/move_and_slide.hpp"

namespace coop {

/// If the chicken barely clips the corner of what it has hit, and there is free space beside it, eases it round.
bool nudge(MoveAndSlide& move, const Hit& hit);

}  // namespace coop
