// Which boxes are wholly covered by walls, however the walls are cut up.
#pragma once

#include <span>
#include <vector>

#include "collision/box.hpp"

namespace coop {

/// The indices of the `boxes` that the union of `walls` covers, in order. Every one returned is covered. So that the
/// time stays bounded, it may stop early in a huge level where thousands of walls are near each box.
std::vector<std::size_t> find_buried(std::span<const Box> boxes, std::span<const Box> walls);

}  // namespace coop
