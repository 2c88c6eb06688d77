// Which row and column each character of a `map` is in. The level's reader and the editor both go by this.
#pragma once

#include <optional>
#include <string>

#include "levels/toml/string_cursor.hpp"

namespace coop {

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

}  // namespace coop
