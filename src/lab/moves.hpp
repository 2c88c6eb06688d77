// Why a mover ended where it did: the move that it wanted, the move that it made, and what it hit.
#pragma once

#include "lab/overlay_context.hpp"
#include "lab/panel_layout.hpp"

namespace coop {

/// Every mover in view gets its swept box. The subject, or the chicken if that is still, also gets its wanted and
/// actual move.
void draw_moves(const OverlayContext& context);
void draw_moves_panel(const OverlayContext& context, PanelLayout& layout);

}  // namespace coop
