// Why a mover ended where it did: the move that it wanted, the move that it made, and what it met.
#pragma once

#include "render/lab/desk.hpp"
#include "render/lab/sight.hpp"

namespace coop {

/// Every mover in view gets its swept box. The subject, or the chicken if that is still, gets the whole story.
void draw_moves(const Sight& sight);
void draw_moves_panel(const Sight& sight, Desk& desk);

}  // namespace coop
