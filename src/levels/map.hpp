// A level's `map` and its `legend`.
#pragma once

#include <optional>
#include <string>

#include "levels/thing_keys.hpp"
#include "levels/toml/tokens.hpp"

namespace coop {

// ---- What each map character stands for.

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

// ---- Which row and column each character of a `map` is in. The level's reader and the editor both go by this.

struct MapCharacter {
    char32_t symbol = 0;  ///< '\n' at the end of every row, the last one included.
    int row = 0;
    int column = 0;  ///< Negative within the indent.
    Source source;
    std::size_t offset = 0;  ///< In bytes from the map's opening quotes.
};

/// A tab, or a space of any width.
bool is_blank(char32_t symbol);

/// Gives a map's characters in order, without the invisible ones. Blank lines above the first row are not part of the
/// map, and nor is the indent that all its rows share.
class MapRows {
public:
    /// `text` begins with the map's opening quotes, which are at `start`.
    MapRows(std::string_view text, Source start);

    std::optional<MapCharacter> next();

    /// What each row after the first begins with.
    const std::string& indent() const { return indent_; }

private:
    StringCursor cursor_;
    std::string indent_;
    int row_ = 0, column_ = 0;
    bool finished_ = false;
};

// ---- From a map's characters to things.

/// Adds the things of the `map` in `keys`, by its `legend`, and sets the bounds unless they are given.
/// `text` is the TOML that `keys` came from; it tells where each character of the map stands.
void read_map(const Entries& keys, std::string_view text, LevelBuilder& builder);

}  // namespace coop
