#include "render/weather.hpp"

#include <array>
#include <cmath>

#include "render/scatter.hpp"

namespace coop {
namespace {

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

}  // namespace coop
