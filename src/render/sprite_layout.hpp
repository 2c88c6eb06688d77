// Fitting a sprite to a hitbox of any size.
#pragma once

#include <algorithm>
#include <cmath>

#include "render/canvas.hpp"

namespace coop {

/// A sprite's size, and the hitbox within it, in the sprite's own units.
struct SpriteLayout {
    Point size;
    Rect box;
};

constexpr SpriteLayout filled{{32, 32}, {0, 0, 32, 32}};

/// Repeats smaller than this on the canvas are not worth telling apart.
constexpr float least_repeat = 6;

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

inline SpriteLayout turned(SpriteLayout layout, int quarter_turns) {
    for (int turn = 0; turn < quarter_turns; ++turn) {
        const auto [size, box] = layout;
        layout = {{size.y, size.x}, {size.y - box.bottom(), box.x, box.h, box.w}};
    }
    return layout;
}

/// Where the sprite goes so that its hitbox lies on `box`.
inline Rect fitted(SpriteLayout layout, Rect box, bool flip = false) {
    const float sx = box.w / layout.box.w, sy = box.h / layout.box.h;
    const float left = flip ? layout.size.x - layout.box.right() : layout.box.x;
    return {box.x - left * sx, box.y - layout.box.y * sy, layout.size.x * sx, layout.size.y * sy};
}

/// The size of one undistorted copy of `layout` that spans `box` the short way.
inline Point one_copy(SpriteLayout layout, Rect box) {
    return Point{layout.box.w, layout.box.h} * std::min(box.w / layout.box.w, box.h / layout.box.h);
}

/// A long thing is drawn as a row of its sprite, not as a smear.
inline void draw_row(Canvas& canvas, Art art, SpriteLayout layout, Rect box, int quarter_turns = 0, Colour tint = {}) {
    layout = turned(layout, quarter_turns);
    each_part(canvas, box, one_copy(layout, box), [&](Rect part) {
        canvas.sprite({.art = art, .to = fitted(layout, part), .tint = tint, .quarter_turns = quarter_turns});
    });
}

}  // namespace coop
