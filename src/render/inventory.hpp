// What a frame shows and where, as text, so that a script can find things in the window by name.
#pragma once

#include <string>

#include "render/canvas.hpp"

namespace coop {

/// A line `KIND X Y W H NAME` for the window and for each target, text and sprite in sight, with `scale` window pixels
/// to a unit of the canvas. A box is cut to the part that is in sight.
std::string inventory(const Canvas& canvas, float scale);

}  // namespace coop
