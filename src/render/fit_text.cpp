#include "render/fit_text.hpp"

#include <algorithm>

namespace coop {

float size_to_fit(const Canvas& canvas, std::string_view text, float size, float width) {
    constexpr float smallest_legible = 10;
    const float least = std::max(smallest_legible, size * 2 / 3);
    while (size - 1 >= least && canvas.shortened(text, size, width) != text) --size;
    return size;
}

void draw_fitted(Canvas& canvas, std::string_view text, Point at, float size, float width, Colour colour, Align align) {
    size = size_to_fit(canvas, text, size, width);
    canvas.text(canvas.shortened(text, size, width), at, size, colour, align);
}

}  // namespace coop
