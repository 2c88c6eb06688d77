#include "render/backdrop.hpp"

#include "render/scatter.hpp"

namespace coop {
namespace {

void draw_ground(Canvas& canvas, const View& view, const Theme& theme, int tick) {
    const auto sized = [&](Point at, float w, float h) { return Rect{at.x, at.y, w * view.zoom, h * view.zoom}; };
    const float ground = 256 * std::max(view.zoom, 0.125F);
    const Point origin =
        view.place(WorldPoint{std::floor(view.origin.x / 256) * 256, std::floor(view.origin.y / 256) * 256});
    canvas.tile(theme.ground.art("ground"), canvas.area, {origin.x, origin.y, ground, ground}, false,
                theme.ground.tint);
    if (view.zoom < least_zoom_for_detail) return;

    each_square(canvas, view, 340, [&](Point at, int luck) {
        if (luck % 5 < 3) canvas.sprite({theme.ground.art("patch", luck % 5), sized(at, 128, 96), theme.ground.tint});
    });
    each_square(canvas, view, 110, [&](Point at, int luck) {
        if (luck % 9 < 4) canvas.sprite({theme.ground.art("decor", luck % 9), sized(at, 24, 24), theme.ground.tint});
    });
    if (theme.beam) {
        return each_square(canvas, view, 480, [&, colour = *theme.beam](Point at, int /*luck*/) {
            canvas.sprite({{"beam", -1, "light"}, sized(at, 400, 250), colour});
        });
    }
    const View drifting{{view.origin.x - tick * 0.15, view.origin.y}, view.zoom};
    each_square(canvas, drifting, 760, [&](Point at, int luck) {
        canvas.sprite({{"cloud", luck % 2, "yard"}, sized(at, 320, 200)});
    });
}

void draw_sky(Canvas& canvas, const View& view, const Theme& theme, Box bounds, int tick) {
    const Rect area = canvas.area;
    const float scale = std::min(area.h / screen.h, 2.F);
    const float width = screen.w * scale;
    // A picture of a whole level can be any shape. The sky keeps its own, and so does the sun in it.
    const float cover = std::max(area.w / screen.w, area.h / screen.h);
    if (cover <= 1.6F * area.h / screen.h) {
        canvas.sprite({{"back", -1, theme.sky}, around(area.centre(), screen.w * cover, screen.h * cover)});
    } else {
        canvas.tile({"back", -1, theme.sky}, area, {area.x, area.y, area.h * screen.w / screen.h, area.h});
    }

    const auto scrolled = [&](double depth, double drift = 0) {
        return area.x - static_cast<float>(std::fmod(view.origin.x * view.zoom * depth + drift, width));
    };
    for (int n = 0; n < 4 && !theme.clouds.set.empty(); ++n) {
        const auto place = static_cast<float>(n);
        const float x = scrolled(0.04 + 0.015 * n, tick * (0.06 + 0.02 * n)) + (place * 0.29F + 0.06F) * width;
        const float y = area.y + (60 + static_cast<float>(n * 97 % 190)) * scale;
        for (int copy = -2; copy <= static_cast<int>(area.w / width) + 1; ++copy) {
            canvas.sprite({theme.clouds.art("cloud", n % 2),
                           {x + static_cast<float>(copy) * width, y, 192 * scale, 80 * scale},
                           theme.clouds.tint});
        }
    }

    // The hills sink as the camera climbs, but never out of sight.
    const auto climbed =
        static_cast<float>(std::max(0.0, to_pixels(bounds.bottom()) - view.under({0, area.bottom()}).y));
    const auto layer = [&](std::string_view name, float height, float depth) {
        const float sunk = height * 0.5F * (1 - std::exp(-climbed * depth / 200));
        const float top = area.bottom() - (height - sunk) * scale;
        canvas.tile(theme.land.art(name), {area.x, top, area.w, height * scale},
                    {scrolled(depth), top, width, height * scale}, false, theme.land.tint);
    };
    layer("far", 360, 0.12F);
    layer("near", 240, 0.3F);
}

}  // namespace

void draw_backdrop(Canvas& canvas, const View& view, const Theme& theme, Mode mode, Box bounds, int tick) {
    if (mode == Mode::Walk) return draw_ground(canvas, view, theme, tick);
    draw_sky(canvas, view, theme, bounds, tick);
}

}  // namespace coop
