// From a map's characters to things.
#pragma once

#include "levels/thing_keys.hpp"

namespace coop {

/// Adds the things of the `map` in `keys`, by its `legend`, and sets the bounds unless they are given.
/// `text` is the TOML that `keys` came from; it tells where each character of the map stands.
void read_map(const Entries& keys, std::string_view text, LevelBuilder& builder);

}  // namespace coop
