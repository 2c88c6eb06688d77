// Fitting a sprite to a hitbox of any size.
#pragma once

#include <algorithm>
#include <cmath>

#include "render/canvas.hpp"

namespace coop {

/// A sprite's size, and the hitbox within it, in the sprite's own units.
struct Layout {
    Point size;
    Rect box;
};

constexpr Layout filled{{32, 32}, {0, 0, 32, 32}};

/// Repeats smaller than this on the canvas are not worth telling apart.
constexpr float least_repeat = 6;

/// Where the sprite goes so that its hitbox lies on `box`.
Rect fitted(Layout layout, Rect box, bool flip = false);

/// The size of one undistorted copy of `layout` that spans `box` the short way.
Point one_copy(Layout layout, Rect box);

/// Calls `visit(part)` for the visible ones of the equal parts, each about `wanted` in size, that make up `box`.
template <class Visit>
void each_part(const Canvas& canvas, Rect box, Point wanted, Visit&& visit) {
    const float columns = std::max(1.F, std::round(box.w / std::max(wanted.x, least_repeat)));
    const float rows = std::max(1.F, std::round(box.h / std::max(wanted.y, least_repeat)));
    const Point size{box.w / columns, box.h / rows};
    const Rect seen = box.clipped(canvas.area.grown(64));
    const auto index = [](float offset, float step, float count) {
        return static_cast<int>(std::clamp(offset / step, 0.F, count - 1));
    };
    for (int row = index(seen.y - box.y, size.y, rows); row <= index(seen.bottom() - box.y, size.y, rows); ++row) {
        for (int column = index(seen.x - box.x, size.x, columns);
             column <= index(seen.right() - box.x, size.x, columns); ++column) {
            visit(Rect{box.x + static_cast<float>(column) * size.x, box.y + static_cast<float>(row) * size.y, size.x,
                       size.y});
        }
    }
}

/// A long thing is drawn as a row of its sprite, not as a smear.
void draw_row(Canvas& canvas, Art art, Layout layout, Rect box, int quarter_turns = 0, Colour tint = {});

/// The shape that goes with a colour, for players who cannot tell the colours apart.
void draw_emblem(Canvas& canvas, std::size_t index, Point centre, float size);

}  // namespace coop
