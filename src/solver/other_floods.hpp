// For proofs: what eggs, pulled coins and enemies can do, given a flood of the chicken. Each errs on the generous side.
#pragma once

#include <stop_token>

#include "game/reach.hpp"

namespace coop::solving {

/// The colours of the things of `kind` that `reach` has touched.
std::uint32_t colours_touched(const Level& level, const Reach& reach, Kind kind);

/// Marks as touched each switch that an egg can get to. The gates that never open must be walls in `level`.
void add_struck_switches(const Level& level, Reach& reach);

/// Marks as touched each coin that comes within a magnet's range and can then slide to where the chicken can be.
void add_pulled_coins(const Level& level, Reach& reach, const std::stop_token& stop);

/// Marks as touched each fox and hawk that might be beaten, and no other.
void mark_beaten_prey(const Level& level, Reach& reach, const std::stop_token& stop);

}  // namespace coop::solving
