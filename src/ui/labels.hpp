// What the window calls kinds, colours and keys, in the player's language. Files always use the English.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "game/kinds.hpp"
#include "render/canvas.hpp"
#include "render/level_words.hpp"
#include "saves/store/saves.hpp"

namespace coop {

std::string kind_label(Kind kind);

/// `colour` is an index into `colour_names`.
std::string colour_label(std::int32_t colour);

/// `name` is the system's English name for a key. Most, such as "W" and "F5", are the same in every language.
std::string key_label(std::string_view name);

/// `button` is a gamepad's, from 0.
std::string button_label(int button);

/// What is bound to each action, for hints and signs. `key_name` gives the system's name for a key.
ControlNames control_names(const Settings& settings, Device device, const std::function<std::string(int)>& key_name);

}  // namespace coop
