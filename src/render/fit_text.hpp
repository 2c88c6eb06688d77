// Text in a space of a fixed size. A translation is often a third longer than the English that the space was made for.
#pragma once

#include "render/canvas.hpp"

namespace coop {

/// The largest size, from `size` down to two thirds of it, at which `text` is no wider than `width`.
float size_to_fit(const Canvas& canvas, std::string_view text, float size, float width);

/// One line, shrunk to fit `width`. If that is not enough, it is cut with an ellipsis.
void draw_fitted(Canvas& canvas, std::string_view text, Point at, float size, float width, Colour colour,
                 Align align = Align::Left);

}  // namespace coop
