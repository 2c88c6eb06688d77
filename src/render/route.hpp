// What the solver found, drawn over a level.
#pragma once

#include "game/level.hpp"
#include "render/view.hpp"

namespace coop {

/// The chicken's way, from its top-left corner at each tick. A teleport or a wrap leaves a gap.
void draw_route(Canvas& canvas, const View& view, const Level& level, std::span<const Vec> corners, Colour colour);

/// Marks a thing that was not reached.
void draw_missed(Canvas& canvas, Rect thing);

}  // namespace coop
