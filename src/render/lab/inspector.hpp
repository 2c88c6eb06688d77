// One thing in detail, and the coordinates that it lives in.
#pragma once

#include "render/lab/desk.hpp"
#include "render/lab/sight.hpp"

namespace coop {

/// The smallest live thing within `reach` of `place`, or `nothing`. One right under it comes first.
ThingId thing_at(const Frame& frame, const Scratch& scratch, Vec place, Fixed reach);

/// Marks the subject as A, its nearest neighbour as B, and its candidates and cells.
void draw_inspected(const Sight& sight);
void draw_inspector_panel(const Sight& sight, Desk& desk);

/// Rulers along the top and the left of `area`, and the coordinates under the pointer.
void draw_axes(const Sight& sight, Rect area, std::optional<Point> pointer);

}  // namespace coop
