#pragma once

#include <span>

#include "render/view.hpp"

namespace coop {

/// Draws puddles so that those that touch run together into one pool, with an uneven bank.
void draw_mud(Canvas& canvas, const View& view, std::span<const Box> puddles, Colour wet);

}  // namespace coop
