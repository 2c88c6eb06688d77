// What is true of a paragraph as a whole: which way it runs, and how many lines it takes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace coop {

/// How many lines of a sign and of a hint the screen has room for.
constexpr std::size_t most_sign_lines = 30, most_hint_lines = 10;
/// How long those lines can be, in units of the font's size.
constexpr float sign_width = 70, hint_width = 52;

/// Unicode's rule: text runs the way of its first letter, leaving out any that are isolated.
bool runs_right_to_left(std::string_view text);

/// Lines are drawn one by one, so this puts an invisible mark before any that alone would run against its paragraph.
std::string with_direction(std::string_view line, bool right_to_left);

/// A guess at the lines that `text` takes, for when there is no font to ask. `width` is in units of the font's size.
std::size_t guessed_lines(std::string_view text, float width);

}  // namespace coop
