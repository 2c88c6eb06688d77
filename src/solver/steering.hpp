// Steering a flying chicken towards a place. Holding one key at a time takes many tries to add up to a smooth turn, so
// the search also tries these keys.
#pragma once

#include "solver/distance_field.hpp"

namespace coop::solving {

/// The keys for one tick of flying towards `place` at `speed`.
Keys steer(const Level& level, const State& state, Vec place, Fixed speed);

/// The same, by facing away and throwing eggs.
Keys steer_by_recoil(const Level& level, const State& state, Vec place, Fixed speed);

/// Whether an egg would hit `target`, walls aside, if it were thrown in a tick with the turning keys of `keys`.
bool egg_would_hit(const Level& level, const State& state, Keys keys, ThingId target);

/// The keys for one tick of braking and turning to throw at `target`. They include the throw once it would hit.
Keys take_aim(const Level& level, const State& state, ThingId target);

/// What a flying chicken loses by having to turn and gather speed towards `place`.
Ticks ticks_to_steer(const Level& level, const State& state, Vec place);

}  // namespace coop::solving
