#pragma once

#include <span>

#include "render/view.hpp"

namespace coop {

/// Draws puddles so that those that touch run together into one pool, with an uneven bank.
void draw_mud(Canvas& canvas, const View& view, std::span<const Box> puddles, Colour wet);

/// From the side, mud is a dark liquid with a heaving surface and rising bubbles.
void draw_mud_from_the_side(Canvas& canvas, const View& view, std::span<const Box> puddles, int tick);

}  // namespace coop
