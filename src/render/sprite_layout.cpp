#include "render/sprite_layout.hpp"

#include "render/palette.hpp"

namespace coop {
namespace {

Layout turned(Layout layout, int quarter_turns) {
    for (int turn = 0; turn < quarter_turns; ++turn) {
        const auto [size, box] = layout;
        layout = {{size.y, size.x}, {size.y - box.bottom(), box.x, box.h, box.w}};
    }
    return layout;
}

}  // namespace

Rect fitted(Layout layout, Rect box, bool flip) {
    const float sx = box.w / layout.box.w, sy = box.h / layout.box.h;
    const float left = flip ? layout.size.x - layout.box.right() : layout.box.x;
    return {box.x - left * sx, box.y - layout.box.y * sy, layout.size.x * sx, layout.size.y * sy};
}

Point one_copy(Layout layout, Rect box) {
    return Point{layout.box.w, layout.box.h} * std::min(box.w / layout.box.w, box.h / layout.box.h);
}

void draw_row(Canvas& canvas, Art art, Layout layout, Rect box, int quarter_turns, Colour tint) {
    layout = turned(layout, quarter_turns);
    each_part(canvas, box, one_copy(layout, box), [&](Rect part) {
        canvas.sprite({.art = art, .to = fitted(layout, part), .tint = tint, .quarter_turns = quarter_turns});
    });
}

void draw_emblem(Canvas& canvas, std::size_t index, Point centre, float size) {
    canvas.sprite({{"emblem", static_cast<int>(index)}, around(centre, size, size), ink::outline});
}

}  // namespace coop
