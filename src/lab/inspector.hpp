// One thing in detail, and rulers for the level's coordinates.
#pragma once

#include "lab/overlay_context.hpp"
#include "lab/panel_layout.hpp"

namespace coop {

/// The smallest live thing within `reach` of `place`, or `nothing`. One right under it comes first.
ThingId thing_at(const Frame& frame, const Scratch& scratch, Vec place, Fixed reach);

/// Marks the subject as A, its nearest neighbour as B, and its candidates and cells.
void draw_inspected(const OverlayContext& context);
void draw_inspector_panel(const OverlayContext& context, PanelLayout& layout);

/// Rulers along the top and the left of `area`, and the coordinates under the pointer.
void draw_axes(const OverlayContext& context, Rect area, std::optional<Point> pointer);

}  // namespace coop
