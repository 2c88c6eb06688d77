// The limit on how much of a level may be heaped in one place. No broad phase can help there: every pair is real.
#pragma once

#include <optional>

#include "game/state.hpp"

namespace coop {

/// As many as 2,000 movers in one place make.
constexpr std::uint64_t max_overlaps = 2'000'000;
constexpr std::string_view heap_message =
    "too many things are heaped on each other: the limit is 2,000,000 overlapping pairs with a mover in them, or "
    "about 2,000 movers in one place";

/// If the first tick would have more than `max_overlaps` pairs, the index of a thing in the thick of them. Coins count
/// as movers if there is a magnet.
///
/// `level` need not be prepared. `bodies` gives the first of its things other places and velocities.
std::optional<std::size_t> find_heap(const Level& level, std::span<const Body> bodies = {});

}  // namespace coop
