// Why a mover ended where it did: the move that it wanted, the move that it made, and what it hit.
#pragma once

#include "lab/overlay_context.hpp"
#include "lab/panel_layout.hpp"

namespace coop {

constexpr Colour wanted_ink = rgb(0xffa8dc), actual_ink = rgb(0x9dff8a), normal_ink = rgb(0xffc93c);

/// Every mover in view gets its swept box. The subject, or the chicken if that is still, also gets its wanted and
/// actual move, its normals and its depths.
void draw_moves(const OverlayContext& context);
void draw_moves_panel(const OverlayContext& context, PanelLayout& layout);

}  // namespace coop
