#include "editor/text/map_grid.hpp"

#include <utility>

#include "language/translate.hpp"
#include "levels/map.hpp"
#include "levels/toml/tokens.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

std::string dots(int count) { return std::string(static_cast<std::size_t>(std::max(count, 0)), '.'); }

}  // namespace

MapGrid::MapGrid(std::string_view text, std::size_t begin) : quote_(text[begin]), begin_(begin) {
    const Token token = Tokens(text.substr(begin)).next();
    quotes_ = static_cast<std::size_t>(token.quotes);
    end_ = begin + token.text.size();
    MapRows map(text.substr(begin), place_after({1, 1}, text.substr(0, begin)));
    indent_ = map.indent();
    Row next_row;
    while (const std::optional<MapCharacter> character = map.next()) {
        const std::size_t offset = begin + character->offset;
        if (character->symbol == '\n') {
            next_row.end = offset;
            next_row.lacks_indent = static_cast<std::size_t>(std::max(0, -character->column));
            rows_.push_back(std::exchange(next_row, {}));
        } else if (character->column >= 0) {
            next_row.glyphs.push_back({static_cast<std::uint32_t>(offset), character->symbol});
        }
    }

    const auto width = [](const Row& row) {
        const auto is_visible = [](Glyph glyph) { return !is_blank(glyph.symbol); };
        return static_cast<int>(row.glyphs.rend() - std::find_if(row.glyphs.rbegin(), row.glyphs.rend(), is_visible));
    };
    while (!rows_.empty() && width(rows_.back()) == 0) rows_.pop_back();
    for (const Row& row : rows_) columns_ = std::max(columns_, width(row));
}

std::size_t MapGrid::Row::offset(int column) const {
    return column < size() ? glyphs[static_cast<std::size_t>(column)].offset : end;
}

std::optional<std::size_t> MapGrid::offset_of(Cell cell) const {
    if (cell.row < 0 || cell.row >= rows() || cell.column < 0) return std::nullopt;
    const Row& row = rows_[static_cast<std::size_t>(cell.row)];
    return cell.column < row.size() ? std::optional(row.offset(cell.column)) : std::nullopt;
}

char32_t MapGrid::at(Cell cell) const {
    if (!offset_of(cell)) return empty_tile;
    const Glyph glyph = rows_[static_cast<std::size_t>(cell.row)].glyphs[static_cast<std::size_t>(cell.column)];
    return is_blank(glyph.symbol) ? empty_tile : glyph.symbol;
}

std::optional<Cell> MapGrid::cell_at(std::size_t offset) const {
    const auto row = std::ranges::upper_bound(rows_, offset, {}, &Row::end);
    if (row == rows_.end()) return std::nullopt;
    const auto glyph = std::ranges::find(row->glyphs, offset, &Glyph::offset);
    if (glyph == row->glyphs.end()) return std::nullopt;
    return Cell{static_cast<int>(row - rows_.begin()), static_cast<int>(glyph - row->glyphs.begin())};
}

std::vector<Cell> MapGrid::cells_of(char32_t symbol) const {
    std::vector<Cell> cells;
    for (int row = 0; row < rows(); ++row) {
        for (Cell cell{row, 0}; offset_of(cell); ++cell.column) {
            if (at(cell) == symbol) cells.push_back(cell);
        }
    }
    return cells;
}

std::string MapGrid::literal(char32_t symbol) const {
    if (quote_ == '\'' && symbol == '\'')
        throw Refusal(tr("A map between ''' cannot hold a row of quotes. Give that legend entry another character."));
    return (quote_ == '"' && (symbol == '"' || symbol == '\\') ? "\\" : "") + to_utf8(symbol);
}

Splices MapGrid::made_multi_line(Splices splices) const {
    if (quotes_ == 3) return splices;
    splices.push_back({begin_, begin_, std::string(2, quote_)});
    splices.push_back({end_, end_, std::string(2, quote_)});
    return splices;
}

Splices MapGrid::painted(const Tiles& tiles, bool over_spaces) const {
    Splices splices;
    Cell written{-1, 0};  // The row being written, and its length so far.
    int last_row = rows() - 1;
    const auto append = [&](std::string text) {
        const std::size_t end = rows_[static_cast<std::size_t>(std::min(written.row, rows() - 1))].end;
        splices.push_back({end, end, std::move(text)});
    };
    for (const auto& [cell, symbol] : tiles) {
        if (at(cell) == symbol && !over_spaces) continue;
        if (cell.row < rows()) {
            const Row& row = rows_[static_cast<std::size_t>(cell.row)];
            if (cell.column < row.size()) {
                splices.push_back({row.offset(cell.column), row.offset(cell.column + 1), literal(symbol)});
                continue;
            }
            if (std::exchange(written.row, cell.row) != cell.row) {
                written.column = row.size();
                append(indent_.substr(indent_.size() - row.lacks_indent));
            }
        }
        for (; last_row < cell.row; ++last_row) {
            written = {last_row + 1, 0};
            append("\n" + indent_);
        }
        append(dots(cell.column - written.column) + literal(symbol));
        written.column = cell.column + 1;
    }
    return last_row < rows() ? splices : made_multi_line(std::move(splices));
}

Splices MapGrid::grown(Facing side) const {
    if (side == Up || side == Down) {
        const std::size_t at = side == Up ? rows_.front().offset(0) : rows_.back().end;
        return made_multi_line(
            {{at, at, side == Up ? dots(columns_) + "\n" + indent_ : "\n" + indent_ + dots(columns_)}});
    }
    Splices splices;
    const int column = side == Left ? 0 : columns_;
    for (const Row& row : rows_) {
        if (row.size() >= std::max(column, 1)) splices.push_back({row.offset(column), row.offset(column), "."});
    }
    return splices;
}

Splices MapGrid::trimmed(Facing side) const {
    if (side == Up) return {{rows_[0].offset(0), rows_[1].offset(0)}};
    if (side == Down) return {{rows_[rows_.size() - 2].end, rows_.back().end}};
    Splices splices;
    const int column = side == Left ? 0 : columns_ - 1;
    for (const Row& row : rows_) splices.push_back({row.offset(column), row.offset(column + 1)});
    return splices;
}

}  // namespace coop
