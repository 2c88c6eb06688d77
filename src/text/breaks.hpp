// Where text may be parted: between letters, words and lines. Places are offsets in bytes of UTF-8.
#pragma once

#include <cstddef>
#include <string_view>

namespace coop {

/// These step by grapheme, one character as a reader sees it: a letter keeps its marks, and a flag both its halves.
std::size_t next_character(std::string_view text, std::size_t at);
std::size_t previous_character(std::string_view text, std::size_t at);

/// `at` itself, or the end of the grapheme that it is inside.
std::size_t character_boundary(std::string_view text, std::size_t at);

/// The end of the next word, and the start of the previous one.
std::size_t next_word(std::string_view text, std::size_t at);
std::size_t previous_word(std::string_view text, std::size_t at);

/// Where to end a line of which the first `fitting` bytes fit. Closing punctuation never starts a line, and opening
/// punctuation never ends one. A word that is longer than the line is split.
std::size_t break_point(std::string_view text, std::size_t fitting);

/// A generous guess at the width of `text` at size 1, for when there is no font to ask.
float guessed_width(std::string_view text);

}  // namespace coop
