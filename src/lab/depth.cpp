#include "lab/depth.hpp"

#include <algorithm>
#include <limits>

#include "collision/push_out.hpp"

namespace coop {
namespace {

/// The solids that the chicken could run into by moving along `axis` from where it was found.
std::vector<Box> solids_in_line(const Level& level, const State& before, std::span<const Event> events, Box chicken,
                                Axis axis) {
    std::vector<Box> solids;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        if (!has(level.kind_of(id), Solid) || !is_live(before, id)) continue;
        // A lift may have moved since the tick began, and an event says where it then was.
        const auto reported = std::ranges::find_if(
            events, [&](const Event& event) { return event.thing == id && event.chicken == chicken; });
        const Box box = reported != events.end() ? reported->box : box_of(level, before, id);
        if (overlaps(box, chicken + along(axis, box.low(axis) - chicken.low(axis)))) solids.push_back(box);
    }
    return solids;
}

}  // namespace

Vec penetration(Box a, Box b) {
    return {std::min(a.right() - b.left(), b.right() - a.left()), std::min(a.bottom() - b.top(), b.bottom() - a.top())};
}

PushDepths push_depths(const Level& level, const State& before, std::span<const Event> events, const Event& push) {
    const Axis other = push.vector.x != 0 ? Axis::Y : Axis::X;
    const std::vector<Box> solids = solids_in_line(level, before, events, push.chicken, other);
    const auto blocking = [&](Box box) {
        std::optional<Box> all;
        for (const Box solid : solids) {
            if (overlaps(box, solid)) all = hull(all.value_or(solid), solid);
        }
        return all;
    };
    const auto way = [&](int direction) {
        const Fixed distance = *escape(push.chicken, other, direction, std::numeric_limits<Fixed>::max(), blocking);
        const Box freed = push.chicken + along(other, direction * distance);
        return std::pair(!contains(hull(level.bounds, push.chicken), freed), distance);
    };
    const auto [leaves, distance] = std::min(way(-1), way(1));
    return {Vec{std::abs(push.vector.x), std::abs(push.vector.y)} + along(other, distance), leaves};
}

}  // namespace coop
