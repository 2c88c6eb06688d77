// A phone has no keys, so while the game is played by touch its words must name none. Like the language, this is one
// choice for the whole program.
#pragma once

#include <span>
#include <string_view>

namespace coop {

void use_touch_words(bool on);
bool has_touch_words();

/// A hint or a sign of a shipped level that names a key, and the English that stands for it on a touch screen.
struct TouchWording {
    std::string_view with_keys, by_touch;
};

std::span<const TouchWording> touch_wordings();

}  // namespace coop
