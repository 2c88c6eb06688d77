#pragma once

#include "render/scenery.hpp"

namespace coop {

/// Points from the edge of the view to the nearest of the last few coins, or to the open coop, when none is in sight.
void draw_signpost(Canvas& canvas, const View& view, const Frame& frame);

}  // namespace coop
