// Where a caret may stand in a line of UTF-8. Places are offsets in bytes.
#pragma once

#include <cstddef>
#include <string_view>

namespace coop {

/// One character as a reader sees it: accents, skin tones, joined emoji and the halves of a flag stay together.
std::size_t next_character(std::string_view text, std::size_t at);
std::size_t previous_character(std::string_view text, std::size_t at);

/// The end of the next word, and the start of the previous one.
std::size_t next_word(std::string_view text, std::size_t at);
std::size_t previous_word(std::string_view text, std::size_t at);

/// The place after the first `count` code points, which is how input methods count.
std::size_t after_code_points(std::string_view text, int count);

}  // namespace coop
