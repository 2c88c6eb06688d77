// The places where a box fits among obstacles, and which of them join. Exact, and its cost follows the number of
// obstacles, not the area.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "collision/grid.hpp"

namespace coop {

/// The places of a mover's top-left corner at which a mover of `size` overlaps `obstacle`. Growing every obstacle this
/// way (a Minkowski sum) lets the mover be treated as a point: here, a box of one unit.
constexpr Box forbidden_by(Box obstacle, Vec size) {
    return from_edges(obstacle.left() - size.x + 1, obstacle.top() - size.y + 1, obstacle.right(), obstacle.bottom());
}

/// The places of that corner at which the mover lies within `area`.
constexpr Box corners_within(Box area, Vec size) {
    return {area.x, area.y, std::max(area.w - size.x, 0) + 1, std::max(area.h - size.y, 0) + 1};
}

struct FreeSpace {
    std::vector<Box> rooms;   ///< Boxes that together cover what is free, without overlapping.
    std::vector<Pair> joins;  ///< Rooms that share an edge or a corner.
};

/// Cuts what `blocked` leaves of `area` into rooms, each as wide and then as tall as it can be. The answer depends only
/// on the shape that is blocked, not on its pieces. Gives up beyond `most_rooms`.
std::optional<FreeSpace> find_free_space(Box area, std::span<const Box> blocked, std::size_t most_rooms);

}  // namespace coop
