#pragma once

#include "render/theme.hpp"
#include "render/view.hpp"

namespace coop {

/// What lies behind everything: the ground, or a sky with layers that scroll more slowly the further away they are.
void draw_backdrop(Canvas& canvas, const View& view, const Theme& theme, Mode mode, Box bounds, int tick);

}  // namespace coop
