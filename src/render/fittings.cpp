#include "render/fittings.hpp"

#include <algorithm>
#include <cmath>

#include "render/palette.hpp"

namespace coop {
namespace {

constexpr Colour iron = rgb(0x66788e), iron_light = rgb(0x9db0c4), iron_dark = rgb(0x435064), wood = rgb(0xa87848);

void draw_beam(Canvas& canvas, Rect beam, float unit) {
    canvas.fill(beam, ink::outline);
    canvas.fill(beam.grown(-unit), wood);
}

void draw_strut(Canvas& canvas, Point from, Point to, float width, Colour colour) {
    canvas.line(from, to, ink::outline, width);
    canvas.line(from, to, colour, width / 2);
}

}  // namespace

void draw_press(Canvas& canvas, const Thing& lift, Rect box, Point velocity, int tick) {
    const float zoom = lift.box.w > 0 ? box.w / static_cast<float>(to_pixels(lift.box.w)) : 1;
    const float unit = std::min({zoom, box.w / 24, box.h / 24});
    const Rect inner = box.grown(-1.5F * unit);
    canvas.fill(box, ink::outline);
    canvas.fill(inner, iron);
    canvas.fill({inner.x, inner.y, inner.w, 2 * unit}, iron_light);
    canvas.fill({inner.x, inner.bottom() - 4 * unit, inner.w, 4 * unit}, iron_dark);

    const bool upright = std::abs(lift.by_y) > std::abs(lift.by_x);
    const float band = 7 * unit, edge = 1.2F * unit, stripes = std::max(28 * unit, 12.F);
    for (const bool far : {false, true}) {
        const Rect face = upright ? Rect{inner.x, far ? inner.bottom() - band : inner.y, inner.w, band}
                                  : Rect{far ? inner.right() - band : inner.x, inner.y, band, inner.h};
        canvas.fill(face.grown(edge), ink::outline);
        canvas.tile({"press-stripes"}, face, {face.x, face.y, stripes, stripes});
    }
    const Rect plate = upright ? Rect{inner.x, inner.y + band, inner.w, inner.h - 2 * band}
                               : Rect{inner.x + band, inner.y, inner.w - 2 * band, inner.h};
    const float least = std::min(plate.w, plate.h), cog = std::min(least * 0.8F, 56 * unit);
    canvas.sprite({{"press-cog"},
                   around(plate.centre(), cog, cog),
                   {},
                   velocity == Point{} ? 0 : static_cast<float>(tick % 9 * 5)});
    if (std::max(plate.w, plate.h) < cog + 18 * unit) return;
    const Rect bolts = plate.grown(-std::min(7 * unit, least / 2));
    for (const float x : {bolts.x, bolts.right()}) {
        for (const float y : {bolts.y, bolts.bottom()}) canvas.fill(around({x, y}, 3 * unit, 3 * unit), iron_light);
    }
}

void draw_mount(Canvas& canvas, const View& view, Box lever, Mount mount) {
    const Rect box = view.place(lever);
    const float unit = std::min({box.w / 24, box.h / 24, 2 * view.zoom}), gap = view.size(mount.gap);
    const float middle = box.centre().x;
    const Rect shelf{box.x - 4 * unit - box.w / 12, box.bottom() - unit, box.w * 7 / 6 + 8 * unit, 5 * unit};
    const Point left_end{shelf.x + 2 * unit, shelf.y}, right_end{shelf.right() - 2 * unit, shelf.y};
    switch (mount.form) {
        case Mount::Slab: {
            const float w = std::min(box.w * 1.6F, box.w + box.h), h = std::min(box.h, box.w) * 0.75F;
            return canvas.sprite({{"mount-slab"}, around({middle, box.bottom() - h / 10}, w, h)});
        }
        case Mount::Post:
            if (gap < unit) return;
            draw_beam(canvas, {middle - 3.5F * unit, shelf.y, 7 * unit, gap + 2 * unit}, unit);
            break;
        case Mount::LeftBracket:
        case Mount::RightBracket: {
            const float wall = mount.form == Mount::LeftBracket ? box.x - gap : box.right() + gap;
            draw_strut(canvas, {middle, shelf.centre().y}, {wall, shelf.y + 20 * unit}, 4 * unit, wood);
            draw_beam(canvas, {std::min(wall, middle), shelf.y, std::abs(wall - middle), shelf.h}, unit);
            break;
        }
        case Mount::Ropes:
            for (const Point end : {left_end, right_end})
                draw_strut(canvas, end, {end.x, box.y - gap}, 2.5F * unit, ink::straw);
            break;
        case Mount::Balloon: {
            const float size = std::min(box.w, box.h) * 1.5F;
            const Point knot{middle, box.y - size * 0.35F};
            for (const float side : {-1.F, 1.F})
                draw_strut(canvas, side < 0 ? left_end : right_end, knot + Point{side * size * 0.36F, -size * 0.42F},
                           2 * unit, ink::straw);
            canvas.sprite({{"mount-balloon"}, {middle - size / 2, knot.y - size, size, size}});
            break;
        }
    }
    draw_beam(canvas, shelf, unit);
}

}  // namespace coop
