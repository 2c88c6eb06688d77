// The map as rows of tiles, each of which knows its place in the text, and the edits that paint or resize it.
#pragma once

#include <map>
#include <vector>

#include "editor/text/splice.hpp"
#include "game/units.hpp"

namespace coop {

struct Cell {
    int row = 0, column = 0;
    friend constexpr auto operator<=>(Cell, Cell) = default;
};

constexpr char32_t empty_tile = '.';
using Tiles = std::map<Cell, char32_t>;

class MapGrid {
public:
    MapGrid() = default;
    /// `begin` is where the map's opening quotes are in `text`.
    MapGrid(std::string_view text, std::size_t begin);

    int rows() const { return static_cast<int>(rows_.size()); }
    int columns() const { return columns_; }

    /// `empty_tile` for a space, and beyond the end of a row or of the map.
    char32_t at(Cell cell) const;
    /// Where a tile is in the text, if it is there at all.
    std::optional<std::size_t> offset_of(Cell cell) const;
    std::optional<Cell> cell_at(std::size_t offset) const;
    std::vector<Cell> cells_of(char32_t symbol) const;

    // These need a map of at least one row.

    /// Lengthens rows and adds rows as far as it must. A space is left alone unless `over_spaces`.
    Splices painted(const Tiles& tiles, bool over_spaces = false) const;
    Splices grown(Facing side) const;
    /// Without its outermost row or column. The new corners must not be spaces, which would be read as an indent.
    Splices trimmed(Facing side) const;

private:
    struct Glyph {
        std::uint32_t offset;
        char32_t symbol;
    };
    struct Row {
        std::vector<Glyph> glyphs;
        std::size_t end = 0;
        std::size_t lacks_indent = 0;  ///< A blank row may stop short of the others' indent.

        std::size_t offset(int column) const;
        int size() const { return static_cast<int>(glyphs.size()); }
    };

    std::string literal(char32_t symbol) const;
    Splices made_multi_line(Splices splices) const;

    std::vector<Row> rows_;
    int columns_ = 0;
    std::string indent_;
    char quote_ = '\'';
    std::size_t begin_ = 0, end_ = 0, quotes_ = 3;
};

}  // namespace coop
