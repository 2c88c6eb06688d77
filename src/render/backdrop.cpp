#include "render/backdrop.hpp"

#include <array>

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

/// An endless sheet of one sprite, which slides over the world.
struct WeatherSheet {
    Weather weather;
    std::string_view sprite;
    Point size;
    double spacing;
    Point velocity;  ///< Pixels a tick.
    float sway = 0;  ///< How far each sprite wanders from its place, in pixels.
};

// Two sheets at different speeds give depth. Every sprite is much smaller or thinner than a coin or a ball.
constexpr auto weather_sheets = std::to_array<WeatherSheet>({
    {Weather::Rain, "weather-rain", {8, 28}, 120, {-3, 13}},
    {Weather::Rain, "weather-rain", {5, 18}, 90, {-2, 9}},
    {Weather::Hail, "weather-hail", {12, 20}, 150, {-5, 10}},
    {Weather::Hail, "weather-hail", {8, 14}, 100, {-3.5F, 7}},
    {Weather::Snow, "weather-snow", {6, 6}, 130, {-0.4F, 1.1F}, 12},
    {Weather::Snow, "weather-snow", {4, 4}, 90, {-0.2F, 0.6F}, 8},
    {Weather::Leaves, "weather-leaf", {12, 8}, 210, {-0.9F, 0.7F}, 22},
    {Weather::Glow, "weather-glow", {10, 10}, 190, {0.08F, -0.06F}, 18},
});

void draw_sheet(Canvas& canvas, const View& view, const WeatherSheet& sheet, int tick) {
    const double time = tick;
    const View sliding{{view.origin.x - sheet.velocity.x * time, view.origin.y - sheet.velocity.y * time}, view.zoom};
    each_square(canvas, sliding, sheet.spacing, [&](Point at, int luck) {
        const double phase = time / 40 + luck;
        const auto swing = static_cast<float>(std::sin(phase)), bob = static_cast<float>(std::cos(phase * 0.7));
        at = at + Point{swing, bob / 2} * (sheet.sway * view.zoom);
        canvas.sprite({{sheet.sprite},
                       around(at, sheet.size.x * view.zoom, sheet.size.y * view.zoom),
                       Colour{}.faded(sheet.weather == Weather::Glow ? 0.65F + 0.35F * bob : 1),
                       sheet.weather == Weather::Leaves ? 50 * swing : 0});
    });
}

/// Rings that spread and fade where rain meets the ground.
void draw_ripples(Canvas& canvas, const View& view, int tick) {
    constexpr int stages = 5, ticks_a_stage = 4;
    each_square(canvas, view, 80, [&](Point at, int luck) {
        const int stage = (tick + luck) / ticks_a_stage % (4 * stages);
        if (stage >= stages) return;
        const float age = static_cast<float>(stage) / stages, width = (6 + 16 * age) * view.zoom;
        canvas.sprite({{"weather-ripple"}, around(at, width, width * 0.6F), Colour{}.faded(0.6F * (1 - age))});
    });
}

}  // namespace

void draw_backdrop(Canvas& canvas, const View& view, const Theme& theme, Mode mode, Box bounds, int tick) {
    if (mode == Mode::Walk) return draw_ground(canvas, view, theme, tick);
    draw_sky(canvas, view, theme, bounds, tick);
}

void draw_weather(Canvas& canvas, const View& view, Weather weather, Mode mode, int tick) {
    if (view.zoom < least_zoom_for_detail) return;
    if (weather == Weather::Rain && mode == Mode::Walk) draw_ripples(canvas, view, tick);
    for (const WeatherSheet& sheet : weather_sheets) {
        if (sheet.weather == weather) draw_sheet(canvas, view, sheet, tick);
    }
}

void draw_lightning(Canvas& canvas, int tick) {
    constexpr int period = 400, ticks_lit = 18;
    const std::uint32_t luck = scatter(tick / period, 0);
    const int age = tick % period - 100 - static_cast<int>(luck % 200);
    if (age < 0 || age >= ticks_lit) return;
    const Rect area = canvas.area;
    const float x = area.x + area.w * static_cast<float>(luck >> 8 & 255) / 290;
    canvas.sprite({{"weather-lightning"},
                   {x, area.y, area.h / 5, area.h * 0.6F},
                   Colour{}.faded(1 - static_cast<float>(age) / ticks_lit)});
}

void draw_wind(Canvas& canvas, const View& view, const Thing& wind, int tick) {
    const Box seen = intersection(wind.box, view.covering(canvas.area));
    if (seen.w <= 0 || seen.h <= 0) return;
    const Rect area = view.place(seen);
    canvas.fill(area, rgb(0xb0e0ff).faded(0.25F));
    if (view.zoom < least_zoom_for_detail) return;

    constexpr double lane_width = 16;
    const bool upright = wind.facing == Up || wind.facing == Down;
    const Axis along = upright ? Axis::Y : Axis::X, across = upright ? Axis::X : Axis::Y;
    const double power = std::min(to_pixels(wind.power), 8.0), spacing = 230 - 8 * power;
    const double streak = 48 + 8 * std::round(power);
    const double travelled = tick * power * (wind.facing == Right || wind.facing == Down ? 1 : -1);
    const auto first_lane = static_cast<int>(std::floor(to_pixels(seen.low(across)) / lane_width));
    for (int lane = first_lane; lane * lane_width < to_pixels(seen.high(across)); ++lane) {
        // Neighbouring lanes are staggered, so that even one tile of wind is seldom empty.
        const double shift = travelled + spacing * (lane * 0.42 + scatter(lane, 0) % 32 / 128.0);
        const auto first = static_cast<int>(std::ceil((to_pixels(seen.low(along)) - streak - shift) / spacing)) - 1;
        for (int n = first; shift + n * spacing < to_pixels(seen.high(along)); ++n) {
            const std::uint32_t luck = scatter(lane, n);
            const bool leaf = luck % 4 == 0;
            const int frame = leaf ? (tick / 7 + static_cast<int>(luck >> 8 & 3)) % 2 : static_cast<int>(luck % 4 == 1);
            const double from = shift + n * spacing + (luck >> 16) % 48, side = lane * lane_width;
            const Point corner = view.place(upright ? WorldPoint{side, from} : WorldPoint{from, side});
            const auto length = static_cast<float>(leaf ? 40 : streak) * view.zoom,
                       width = static_cast<float>(lane_width) * view.zoom;
            const Rect to{corner.x, corner.y, upright ? width : length, upright ? length : width};
            if (!to.overlaps(area)) continue;
            canvas.sprite({.art = {leaf ? "gust-leaf" : "gust", frame},
                           .to = to,
                           .quarter_turns = (wind.facing + 3) % 4,
                           .only = to.clipped(area)});
        }
    }
}

}  // namespace coop
