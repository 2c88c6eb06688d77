// The pieces that messages are made of: quoted words, lists, numbers and suggestions.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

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

}  // namespace coop
