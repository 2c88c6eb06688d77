// A phone has no keys, so while the game is played by touch its words must name none. Like the language, this is one
// choice for the whole program.
#pragma once

namespace coop {

void use_touch_words(bool on);
bool has_touch_words();

}  // namespace coop
