// Ground, sky, weather and wind. They look random, but follow from the place and the tick alone, so they need no state
// and a rewind shows the same drops.
#pragma once

#include <cmath>

#include "game/kinds.hpp"
#include "render/theme.hpp"
#include "render/view.hpp"

namespace coop {

/// Below this zoom, scattered details would be specks, and there would be thousands of them.
constexpr float least_zoom_for_detail = 0.4F;

/// A number that looks random and is always the same for a place, for scattering decoration.
constexpr std::uint32_t scatter(std::int64_t x, std::int64_t y) {
    std::uint64_t z =
        static_cast<std::uint64_t>(x) * 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(y) * 0xC2B2AE3D27D4EB4F + 1;
    z = (z ^ z >> 31) * 0xBF58476D1CE4E5B9;
    return static_cast<std::uint32_t>(z >> 32);
}

/// Calls `visit(corner, luck)` for each square of `size` px in or near the view.
template <class Visit>
void each_square(const Canvas& canvas, const View& view, double size, Visit&& visit) {
    const WorldPoint from = view.under(canvas.area.corner()),
                     to = view.under({canvas.area.right(), canvas.area.bottom()});
    const auto index = [&](double at) { return static_cast<std::int64_t>(std::floor(at / size)); };
    for (std::int64_t row = index(from.y) - 1; row <= index(to.y); ++row) {
        for (std::int64_t column = index(from.x) - 1; column <= index(to.x); ++column) {
            const std::uint32_t luck = scatter(column, row + static_cast<std::int64_t>(size));
            const auto at = [&](std::int64_t n, std::uint32_t bits) {
                return (static_cast<double>(n) + (bits & 255) / 320.0) * size;
            };
            visit(view.place(WorldPoint{at(column, luck >> 8), at(row, luck >> 16)}), static_cast<int>(luck & 255));
        }
    }
}

/// What lies behind everything: the ground, or a sky with layers that scroll more slowly the further away they are.
void draw_backdrop(Canvas& canvas, const View& view, const Theme& theme, Mode mode, Box bounds, int tick);

/// Draw it before the level's things, so that it hides none of them.
void draw_weather(Canvas& canvas, const View& view, Weather weather, Mode mode, int tick);

/// A distant bolt, for a moment every few seconds.
void draw_lightning(Canvas& canvas, int tick);

/// Streaks and leaves over a pale wash. A stronger wind has more, longer and faster ones. They are placed in the
/// world, so they carry on across a join.
void draw_wind(Canvas& canvas, const View& view, const Thing& wind, int tick);

}  // namespace coop
