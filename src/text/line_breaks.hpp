// Where a line may end: the little of Unicode's line breaking algorithm that these languages need. Chinese has no
// spaces, and breaks between any two characters. Korean, like the others, breaks between words.
#pragma once

#include <string_view>

namespace coop {

/// Where to end a line of which the first `fitting` bytes fit. Closing punctuation never starts a line, and opening
/// punctuation never ends one. A word that is longer than the line is split.
std::size_t break_point(std::string_view text, std::size_t fitting);

/// A generous guess at the width of `text` at size 1, for when there is no font to ask.
float guessed_width(std::string_view text);

}  // namespace coop
