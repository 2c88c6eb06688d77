// What a thing is doing now, and why, in plain words.
#pragma once

#include <string>
#include <vector>

#include "game/state.hpp"

namespace coop {

/// Such as "coin at line 3, column 9".
std::string thing_text(const Level& level, ThingId id);

/// The mover that keeps a gate from shutting or a crumble from coming back, or `nothing`.
ThingId waited_for(const Level& level, const State& state, ThingId id);

/// A line for each fact. None for a thing that never changes.
std::vector<std::string> status_of(const Level& level, const State& state, ThingId id);

}  // namespace coop
