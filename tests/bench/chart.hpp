// The chart in docs/performance.md.
#pragma once

#include "bench/pair_race.hpp"

namespace coop::bench {

/// An SVG picture of how long sort-and-sweep and the fastest library take on each scene, as multiples of the grid.
std::string chart(const std::vector<SceneTimes>& scenes);

}  // namespace coop::bench
