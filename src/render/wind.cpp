#include "render/wind.hpp"

#include "render/scatter.hpp"

namespace coop {

void draw_wind(Canvas& canvas, const View& view, const Thing& wind, int tick) {
    const Box seen = intersection(wind.box, view.covering(canvas.area));
    if (seen.w <= 0 || seen.h <= 0) return;
    const Rect area = view.place(seen);
    canvas.fill(area, rgb(0xcfeaff).faded(0.2F));
    if (view.zoom < least_zoom_for_detail) return;

    constexpr double lane_width = 16, gust_length = 24, gust_width = 12;
    const bool upright = wind.facing == Up || wind.facing == Down;
    const Axis along = upright ? Axis::Y : Axis::X, across = upright ? Axis::X : Axis::Y;
    const double power = std::min(to_pixels(wind.power), 8.0), spacing = 100 - 7 * power;
    const double travelled = tick * power * (wind.facing == Right || wind.facing == Down ? 1 : -1);
    const auto first_lane = static_cast<int>(std::floor(to_pixels(seen.low(across)) / lane_width));
    for (int lane = first_lane; lane * lane_width < to_pixels(seen.high(across)); ++lane) {
        // Neighbouring lanes are staggered, so that even one tile of wind is seldom empty.
        const double shift = travelled + spacing * (lane * 0.5 + scatter(lane, 0) % 32 / 128.0);
        const double side = lane * lane_width + (lane_width - gust_width) / 2;
        const auto first = static_cast<int>(std::ceil((to_pixels(seen.low(along)) - gust_length - shift) / spacing));
        for (int n = first; shift + n * spacing < to_pixels(seen.high(along)); ++n) {
            const double from = shift + n * spacing;
            const Point corner = view.place(upright ? WorldPoint{side, from} : WorldPoint{from, side});
            const Rect to{corner.x, corner.y, static_cast<float>(upright ? gust_width : gust_length) * view.zoom,
                          static_cast<float>(upright ? gust_length : gust_width) * view.zoom};
            if (!to.overlaps(area)) continue;
            canvas.sprite({.art = {"gust"},
                           .to = to,
                           .tint = Colour{}.faded(0.75F),
                           .quarter_turns = (wind.facing + 3) % 4,
                           .only = to.clipped(area)});
        }
    }
}

}  // namespace coop
