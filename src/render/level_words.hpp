#pragma once

#include <string>
#include <string_view>

#include "game/level.hpp"

namespace coop {

/// The context under which a level's words stand in the PO files.
std::string level_context(const std::string& name);

/// The same for the title of a shipped folder of levels.
constexpr std::string_view world_context = "a world or group of levels";

/// `words`, which are the name, the hint, a sign or a question of `level`, in the player's language. Only a shipped
/// level has translations. It is known by its name and hint together, and so also in a replay. Any other level's words
/// come back as they are.
std::string level_words(const Level& level, std::string_view words);

/// Enough of a level to name it in a menu, in whatever language is chosen later.
struct LevelName {
    std::string name, hint;
    std::string shown() const;
};

}  // namespace coop
