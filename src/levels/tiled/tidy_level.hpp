// From a Level to the file that a person would have written for it.
#pragma once

#include "game/level.hpp"

namespace coop {

/// A `map` for what sits on the grid, `things` for the rest, and only the keys that are not at their defaults.
/// It loads as exactly the same level. `level` need not be prepared, or sound.
std::string tidy_level(const Level& level);

}  // namespace coop
