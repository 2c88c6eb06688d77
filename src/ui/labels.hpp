// What the window calls kinds, colours and keys, in the player's language. Files always use the English.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/kinds.hpp"

namespace coop {

std::string kind_label(Kind kind);

/// `colour` is an index into `colour_names`.
std::string colour_label(std::int32_t colour);

/// `name` is the system's English name for a key. Most, such as "W" and "F5", are the same in every language.
std::string key_label(std::string_view name);

}  // namespace coop
