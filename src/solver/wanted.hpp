// What a win still has to take or beat.
#pragma once

#include "game/state.hpp"

namespace coop::solving {

/// Whether `id` is a latecomer that has not come yet.
bool is_yet_to_come(const Level& level, const State& state, ThingId id);

/// Whether `id` has yet to be taken or beaten. A key is not wanted once the chicken has the like of it.
bool is_still_wanted(const Level& level, const State& state, ThingId id);

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind);

/// Whether every coin and chick has been taken.
bool has_taken_all(const Level& level, const State& state);

/// Whether the last thing of this kind wins on the spot, so that nothing can come after it.
bool ends_the_game(const Level& level, Kind kind);

}  // namespace coop::solving
