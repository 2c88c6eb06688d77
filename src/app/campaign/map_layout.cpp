#include "app/campaign/map_layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace coop {
namespace {

float span_of(Point way) { return std::hypot(way.x, way.y); }

Point moved_towards(Point from, Point to, float step) {
    const float gap = span_of(to - from);
    return gap <= step ? to : from + (to - from) * (step / gap);
}

/// A wave whose bends swell like a river's. `share` runs from 0 to 1. The maps' art leaves room for it.
Point winding(float share) {
    const float phase = 5 * std::numbers::pi_v<float> * share;
    return {100 + 1070 * share - 22 * std::sin(2 * phase), 345 - 82 * std::sin(phase)};
}

}  // namespace

Point MapLayout::point_at(MapPlace place) const {
    return path[std::min(static_cast<std::size_t>(place.along), path.size() - 1)] + place.aside;
}

MapLayout lay_out_map(std::size_t main_stops, std::size_t hard_stops) {
    constexpr int samples = 8000;
    MapLayout layout{{winding(0)}};
    for (int n = 1; n <= samples; ++n) {
        const Point next = winding(static_cast<float>(n) / samples);
        if (span_of(next - layout.path.back()) >= 1) layout.path.push_back(moved_towards(layout.path.back(), next, 1));
    }
    const float pitch =
        static_cast<float>(layout.path.size() - 1) / static_cast<float>(std::max<std::size_t>(main_stops, 2) - 1);
    for (std::size_t n = 0; n < main_stops; ++n) layout.stops.push_back({pitch * static_cast<float>(n)});

    const float hard_pitch = 1035 / static_cast<float>(std::max<std::size_t>(hard_stops, 3));
    for (std::size_t n = 0; n < hard_stops; ++n) {
        const Point at{330 + hard_pitch * static_cast<float>(n), 162};
        const MapPlace fork = std::ranges::min(std::span(layout.stops).first(main_stops), {},
                                               [&](MapPlace stop) { return span_of(at - layout.point_at(stop)); });
        layout.stops.push_back({fork.along, at - layout.point_at(fork)});
    }
    return layout;
}

MapPlace walked(MapPlace from, MapPlace to, float seconds) {
    const float gap = to.along - from.along, step = seconds * std::max(380.F, 4 * std::abs(gap));
    if (gap == 0) return {to.along, moved_towards(from.aside, to.aside, step)};
    if (from.aside != Point{}) return {from.along, moved_towards(from.aside, {}, step)};
    return {std::abs(gap) <= step ? to.along : from.along + std::copysign(step, gap)};
}

}  // namespace coop
