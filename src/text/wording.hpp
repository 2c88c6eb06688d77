// The pieces that messages are made of: quoted words, lists, numbers, suggestions and look-alikes.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include "text/unicode.hpp"

namespace coop {

using Words = std::span<const std::string_view>;

/// The user's own text in quotes, cut short if it is long.
std::string in_quotes(std::string_view text);

/// "a, b or c".
std::string one_of(Words words);

/// 1000000 as "1,000,000".
std::string with_commas(double number);
std::string with_commas(std::integral auto number) { return with_commas(static_cast<double>(number)); }

/// A character as a reader can tell it from its look-alikes: "the Cyrillic letter 'о' (U+043E)".
std::string describe_character(char32_t character);

/// The index of the choice that `word` is most likely a slip for, if any is near.
std::optional<std::size_t> closest(std::string_view word, Words choices);

/// "did you mean 'coin'?", with the reason if the two look the same.
std::string did_you_mean(std::string_view word, std::string_view choice);

/// "did you mean ...?" if a choice is near, else the list of them.
std::string suggest(std::string_view word, Words choices);

/// The ASCII character that this one is, or is easily taken for: a Cyrillic о, a curly quote, a no-break space. Else 0.
char plain_form(char32_t character);

/// `text` with look-alikes made plain and invisible characters dropped.
std::string plain_form(std::string_view text);

/// Whether someone who writes `word`, in lower case, may well mean the game's word `ours`. Plurals count, and so do
/// `moving_platform`, `moving-platform` and `moving platform` alike.
bool is_synonym(std::string_view word, std::string_view ours);

}  // namespace coop
