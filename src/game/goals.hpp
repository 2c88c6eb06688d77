// How near a game is to being won.
#pragma once

#include "game/state.hpp"

namespace coop {

/// The foxes and hawks that are not yet beaten, with those that have yet to spawn.
std::uint32_t enemies_left(const Level& level, const State& state);

std::uint32_t chicks_rescued(const Level& level, const State& state);

std::int32_t count_deaths(const State& state);

/// Whether touching an exit would win.
bool exit_is_open(const Level& level, const State& state);

/// Whether the goal is met in a level that has no exit to reach.
bool has_won_with_no_exit(const Level& level, const State& state);

}  // namespace coop
