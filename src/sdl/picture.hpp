#pragma once

#include "render/canvas.hpp"

namespace coop {

/// The bytes of a PNG of whatever `draw` puts on a canvas covering `area`, at `density` pixels to its unit.
/// It needs no display.
std::string take_picture(Rect area, float density, const std::function<void(Canvas&)>& draw);

}  // namespace coop
