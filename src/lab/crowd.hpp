// Adding and removing harmless balls in the middle of a run. A Level never changes, so each makes a new one.
#pragma once

#include "game/state.hpp"

namespace coop {

/// The new level, and the running state carried over into it.
struct CrowdChange {
    Level level;
    State state;
    std::size_t changed = 0;  ///< How many balls came or went. Fewer than were asked for, if there was no space.
};

enum class Spread : std::uint8_t { Even, Clump };

/// Puts the balls within `area` and the bounds, clear of solids. A clump gathers at the middle of `area`.
CrowdChange with_balls(const Level& level, const State& state, std::size_t count, Box area, Spread spread);

/// Only harmless balls go.
CrowdChange without_balls(const Level& level, const State& state, std::size_t count);

}  // namespace coop
