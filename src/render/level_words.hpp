#pragma once

#include <string>
#include <string_view>

#include "game/level.hpp"

namespace coop {

/// The context under which a level's words stand in the PO files.
std::string level_context(const std::string& name);

/// The same for the title of a shipped folder of levels.
constexpr std::string_view world_context = "a world or group of levels";

/// What a level's words call the controls. Each stands for the placeholder of its name, such as {action}.
struct ControlNames {
    std::string left, right, up, down, action, restart, pause;
    std::string move;  ///< All four directions.
    /// The others then count for nothing, since what a touch screen's controls are called depends on the level.
    bool by_touch = false;
    bool by_pointing = false;  ///< In flight, a touch screen has a stick in place of its buttons to turn and thrust.
};

/// Names the keys or buttons in use. Like the language, this is one choice for the whole program.
void use_control_names(ControlNames names);
/// The keys as they are until the player changes them.
ControlNames default_key_names();
/// The words on a touch screen's controls.
ControlNames touch_names(Mode mode);

/// `words`, which are the name, the hint, a sign or a question of `level`, in the player's language. Only a shipped
/// level has translations. It is known by its name and hint together, and so also in a replay. Any other level's words
/// stay in their own language. Everywhere but in the name, the placeholders of controls are filled in.
std::string level_words(const Level& level, std::string_view words);

/// Enough of a level to name it in a menu, in whatever language is chosen later.
struct LevelName {
    std::string name, hint;
    std::string shown() const;
};

}  // namespace coop
