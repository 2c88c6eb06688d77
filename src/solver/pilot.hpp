// Flying towards a place. Single key holds take many tries to add up to a smooth turn, so the search is offered this
// too.
#pragma once

#include "solver/field.hpp"

namespace coop::solving {

/// The keys for one tick of flying towards `place` at `speed`.
Keys steer(const Level& level, const State& state, Vec place, Fixed speed);

/// What a flying chicken loses by having to turn and gather speed towards `place`.
Ticks ticks_to_steer(const Level& level, const State& state, Vec place);

}  // namespace coop::solving
