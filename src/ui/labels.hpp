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
#include "ui/seats.hpp"

namespace coop {

std::string kind_label(Kind kind);

/// `colour` is an index into `colour_names`.
std::string colour_label(std::int32_t colour);

/// `name` is the system's English name for a key. Most, such as "W" and "F5", are the same in every language.
std::string key_label(std::string_view name);

/// `button` is a gamepad's, from 0.
std::string button_label(int button);

/// Gives the system's name for a key.
using NameKey = std::function<std::string(int)>;

/// The keys of one half of a shared keyboard, such as "W A S D and V".
std::string half_label(const Settings& settings, std::size_t half, const NameKey& key_name);

/// What is bound to each action, for hints and signs: on `device` for one alone, or else on whatever the players have.
ControlNames control_names(const Settings& settings, const Seats& seats, Device device, const NameKey& key_name);

}  // namespace coop
