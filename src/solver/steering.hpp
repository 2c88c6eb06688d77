// Steering a flying chicken towards a place. Holding one key at a time takes many tries to add up to a smooth turn, so
// the search also tries these keys.
#pragma once

#include "solver/distance_field.hpp"

namespace coop::solving {

/// The keys for one tick of flying towards `place` at `speed`.
Keys steer(const Level& level, const State& state, Vec place, Fixed speed);

/// What a flying chicken loses by having to turn and gather speed towards `place`.
Ticks ticks_to_steer(const Level& level, const State& state, Vec place);

}  // namespace coop::solving
