// Getting a box out of solids that it is already inside. Sweeps keep movers out, so this is for the exceptions: a bad
// start, a squeeze, or the corner that a nudge eases round.
#pragma once

#include <limits>
#include <optional>
#include <tuple>

#include "collision/box.hpp"

namespace coop {

/// How far `box` must go in one direction to be free, or nothing if that is further than `limit`.
/// `blocking(box)` returns the hull of the solids that `box` overlaps, or nothing.
template <class Blocking>
std::optional<Fixed> escape(Box box, Axis axis, int direction, Fixed limit, const Blocking& blocking) {
    Fixed distance = 0;
    while (const std::optional<Box> solids = blocking(box + along(axis, direction * distance))) {
        distance = direction > 0 ? solids->high(axis) - box.low(axis) : box.high(axis) - solids->low(axis);
        if (distance > limit) return std::nullopt;
    }
    return distance;
}

/// The shortest move along one axis that frees `box`, ending within `area` if any does. Ties go up, left, right, down.
template <class Blocking>
Vec way_out(Box box, Box area, const Blocking& blocking) {
    constexpr std::array<std::pair<Axis, int>, 4> ways{{{Axis::Y, -1}, {Axis::X, -1}, {Axis::X, 1}, {Axis::Y, 1}}};
    constexpr Fixed any_distance = std::numeric_limits<Fixed>::max();
    Vec best;
    Fixed shortest = any_distance;
    bool outside = true;
    for (const auto& [axis, direction] : ways) {
        const std::optional<Fixed> distance = escape(box, axis, direction, outside ? any_distance : shortest, blocking);
        if (!distance) continue;
        const Vec move = along(axis, direction * *distance);
        const bool leaves = !contains(area, box + move);
        if (std::tie(leaves, *distance) < std::tie(outside, shortest)) {
            best = move;
            shortest = *distance;
            outside = leaves;
        }
    }
    return best;
}

}  // namespace coop
