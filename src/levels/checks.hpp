// What can be wrong with a level as a whole, whichever kind of file it came from.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "collision/box.hpp"
#include "game/level.hpp"
#include "game/state.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// Where to point when something is missing, and so has no place of its own.
struct FallbackPlaces {
    Source contents{1, 1};  ///< The map or the list of things.
    Source goal{1, 1};
    std::string_view adding_a_chicken = "put an @ on the map, or { type = \"chicken\", x = 0, y = 0 } in things";
};

/// `level` need not be prepared. A thing or bounds with an empty box is taken to have been reported already.
void check_level(const Level& level, FallbackPlaces places, Findings& findings);

// ---- Which boxes are wholly covered by walls, however the walls are cut up.

/// The indices of the `boxes` that the union of `walls` covers, in order. Every one returned is covered. So that the
/// time stays bounded, it may stop early in a huge level where thousands of walls are near each box.
std::vector<std::size_t> find_buried(std::span<const Box> boxes, std::span<const Box> walls);

// ---- The limit on how much of a level may be heaped in one place. No broad phase can help there: every pair is real.

/// If the first tick would have more than `max_pairs` pairs, the index of a thing in the thick of them. Coins count
/// as movers if there is a magnet.
///
/// `level` need not be prepared. `bodies` gives the first of its things other places and velocities.
std::optional<std::size_t> find_heap(const Level& level, std::span<const Body> bodies = {});

}  // namespace coop
