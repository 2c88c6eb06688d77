// Words that people bring from everyday speech and from other games, which no spelling distance would find.
#pragma once

#include <string_view>

namespace coop {

/// Whether someone who writes `word`, in lower case, may well mean the game's word `ours`. Plurals count, and so do
/// `moving_platform`, `moving-platform` and `moving platform` alike.
bool is_synonym(std::string_view word, std::string_view ours);

}  // namespace coop
