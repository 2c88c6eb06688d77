// What each map character stands for.
#pragma once

#include "levels/thing_keys.hpp"

namespace coop {

/// An entry that could not be read has no pattern, so that its character is not reported again on the map.
using Legend = std::map<char32_t, std::optional<Pattern>>;

/// The built-in characters, and over them those of `field`, which may be null.
Legend read_legend(const Field* field, LevelBuilder& builder);

/// The character of `legend` that `unknown` is most likely a slip for, or 0.
char32_t likely_character(char32_t unknown, const Legend& legend);

/// Warns of an entry of `field` that `map` never uses, but only where that is surely a slip: the map has the built-in
/// character for the same kind, and the two differ only in case or alphabet.
void warn_of_missed_entries(const Field& field, const Legend& legend, std::string_view map, Findings& findings);

/// The box of `pattern` in `tile`. A size of its own is seated as the default box is.
Box box_in_tile(const Pattern& pattern, Box tile, Mode mode);

}  // namespace coop
