// UTF-8 text by characters, lines and columns. All that is known of Unicode comes from utf8proc.
#pragma once

#include <string>
#include <string_view>

#include <filesystem>
#include "text/source.hpp"

namespace coop {

constexpr char32_t replacement_character = 0xFFFD;

/// Where `text` stops being well-formed UTF-8, or npos.
std::size_t first_invalid_byte(std::string_view text);

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
/// Whether it is one of the later bytes of a character.
constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

/// `take_character` for all but ASCII, which is handled inline for speed.
char32_t take_multibyte_character(std::string_view& text);

/// Removes and returns the first character of `text`, which is not empty. A stray byte is `replacement_character`.
inline char32_t take_character(std::string_view& text) {
    const char first = text.front();
    if (!is_ascii(first)) return take_multibyte_character(text);
    text.remove_prefix(1);
    return static_cast<char32_t>(first);
}

/// Removes the first line of `text`, and returns it without its line end.
std::string_view take_line(std::string_view& text);

std::string_view first_characters(std::string_view text, int count);
std::string_view trimmed(std::string_view text);
std::string to_utf8(char32_t character);
std::string lower_case(std::string_view text);

/// With each accent joined to its letter, which macOS stores apart.
std::string composed(std::string_view name);

/// The same for two names that differ only in letter case or in how their accents are stored.
std::string folded(std::string_view name);

/// Zero-width spaces, direction marks, variation selectors and the like.
bool is_invisible(char32_t character);

/// Unicode's general category, such as "Lu" for a capital letter or "Zs" for a space.
std::string_view category_of(char32_t character);

/// `text` with one stand-in for each control character, so that printing it cannot upset a terminal.
std::string printable(std::string_view text);

/// How many cells of a terminal it takes.
std::size_t columns_of(char32_t character);

/// The place just after `text`, if it begins at `start`.
Source place_after(Source start, std::string_view text);

/// What is left of `text` from `place` on.
std::string_view text_from(Source place, std::string_view text);

/// Orders paths folder by folder, with the numbers in a name compared by value: "4-pond" comes before "10-barn".
/// Letter case and leading zeros only break ties.
bool natural_less(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace coop
