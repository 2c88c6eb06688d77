// The line between wall and air, which depends on the shape of the walls and not on how they are cut into boxes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "collision/grid.hpp"

namespace coop {

/// Joins each box to the one before it if the two are flush side by side.
std::vector<Box> joined_rows(std::span<const Box> boxes);

/// Joins rows, and then rows of equal width, so that a thick floor is one slab.
std::vector<Box> joined_slabs(std::span<const Box> boxes);

/// The part of an area that walls leave open.
struct Air {
    Box area;
    std::vector<Box> rooms;  ///< They do not overlap.
    Grid grid;               ///< Of `rooms`.
};

/// Nothing, if the shape is too intricate to be worth tracing.
std::optional<Air> find_air(Box area, std::span<const Box> walls);

/// What `blocked` leaves of `area`, as boxes that do not overlap. None, if the shape is too intricate.
std::vector<Box> without(Box area, std::span<const Box> blocked);

struct Corner {
    Vec at;
    Vec way;  ///< 1 or -1 on each axis: the way that its two sides run from it.
    /// Whether wall lies between its sides, as at the end of a ledge. If not air does, as where a floor meets a wall.
    bool convex;
};

/// A straight stretch of the contour.
struct Side {
    Axis axis;             ///< The one that it runs along.
    std::size_t from, to;  ///< Its corners, the left or upper one first.
    int inward;            ///< 1 if the wall is below it or to its right, or else -1.
};

struct Contour {
    std::vector<Corner> corners;
    std::vector<Side> sides;
};

/// What lies beyond the air's area counts as wall.
Contour trace_contour(const Air& air);

}  // namespace coop
