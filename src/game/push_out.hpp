// Freeing a mover that is inside solids, after a bad start, an edit or a teleport. Ordinary movement never needs this.
#pragma once

#include "game/move_and_slide.hpp"

namespace coop {

/// Frees a mover that begins its tick inside a solid or beyond an edge.
void push_out_if_inside(MoveAndSlide& move);

/// Puts a mover at `box`, or as near as the edges and solids allow.
void put_down(const Tick& tick, ThingId id, Box box);

}  // namespace coop
