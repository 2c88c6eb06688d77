#include "editor/tools/tiles.hpp"

#include <set>

#include "editor/text/tables.hpp"
#include "editor/tools/things.hpp"
#include "language/translate.hpp"
#include "levels/thing_keys.hpp"

namespace coop {
namespace {

bool is_within(Cell cell, Cell extent) {
    return cell.row >= 0 && cell.column >= 0 && cell.row < extent.row && cell.column < extent.column;
}

/// Adding a map would change the default bounds, so the level's present bounds are written into the file.
void write_bounds(Document& document) {
    const Snapshot& now = document.snapshot();
    if (now.root.find("bounds") != nullptr) return;
    const Fields size{{"w", pixels_literal(now.level.bounds.w)}, {"h", pixels_literal(now.level.bounds.h)}};
    document.apply(set_level_key(now.text, now.root, "bounds", table_literal(size)));
}

/// The reader drops blank rows and a shared indent, so the corners of what a trim leaves must be visible.
void trim_map(Document& document, Facing side) {
    const MapGrid map = document.map();
    if ((axis_of(side) == Axis::X ? map.columns() : map.rows()) < 2)
        throw Refusal(tr("The map cannot be any smaller."));
    Tiles corners;
    for (const int row : {side == Up ? 1 : 0, map.rows() - (side == Down ? 2 : 1)}) {
        for (const int column : {side == Left ? 1 : 0, map.columns() - (side == Right ? 2 : 1)})
            corners[{row, column}] = map.at({row, column});
    }
    document.apply(map.painted(corners, true));
    document.apply(document.map().trimmed(side));
}

}  // namespace

std::vector<Cell> cells_along(Cell from, Cell to) {
    const int steps = std::max({std::abs(to.row - from.row), std::abs(to.column - from.column), 1});
    std::vector<Cell> cells;
    for (int n = 0; n <= steps; ++n) {
        const auto part = [&](int a, int b) { return a + static_cast<int>(std::lround(1.0 * (b - a) * n / steps)); };
        cells.push_back({part(from.row, to.row), part(from.column, to.column)});
    }
    return cells;
}

std::vector<Cell> cells_between(Cell a, Cell b, Cell extent) {
    const int top = std::max(0, std::min(a.row, b.row)), bottom = std::min(extent.row - 1, std::max(a.row, b.row));
    const int left = std::max(0, std::min(a.column, b.column));
    const int right = std::min(extent.column - 1, std::max(a.column, b.column));
    std::vector<Cell> cells;
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) cells.push_back({row, column});
        if (cells.size() > max_things) refuse_so_many_things();
    }
    return cells;
}

std::vector<Cell> cells_like(const MapGrid& map, Cell from, Cell extent) {
    std::vector<Cell> cells{from};
    std::set<Cell> seen{from};
    for (std::size_t n = 0; n < cells.size() && is_within(from, extent); ++n) {
        const auto [row, column] = cells[n];
        for (const Cell next : {Cell{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
            if (is_within(next, extent) && map.at(next) == map.at(from) && seen.insert(next).second)
                cells.push_back(next);
        }
        if (cells.size() > max_things) refuse_so_many_things();
    }
    return cells;
}

std::vector<Cell> filled_cells(const MapGrid& map, Cell first, Cell last) {
    std::vector<Cell> cells;
    for (int row = first.row; row <= last.row && row < map.rows(); ++row) {
        for (Cell cell{row, first.column}; cell.column <= last.column && map.offset_of(cell); ++cell.column) {
            if (map.at(cell) != empty_tile) cells.push_back(cell);
        }
        if (cells.size() > max_things) refuse_so_many_things();
    }
    return cells;
}

MapGrid map_to_paint(Document& document) {
    if (MapGrid map = document.map(); map.rows() > 0) return map;
    if (document.snapshot().root.find("map") != nullptr && !document.snapshot().map_begin)
        throw Refusal(with_where_to_mend(tr("The map is not text between ''' and '''.")));
    write_bounds(document);
    const Snapshot& now = document.snapshot();
    document.apply(set_key(now.text, now.root, "map", "'''\n.\n'''"));
    return document.map();
}

void remove_chickens(Document& document) {
    const Snapshot& now = document.snapshot();
    Tiles tiles;
    Splices splices;
    for (const ThingId id : now.level.ids(Kind::Chicken)) {
        const Thing& chicken = now.level.things[id];
        if (const auto cell = now.cell_from(chicken.source)) tiles[*cell] = empty_tile;
        if (const auto entry = now.entry_of(chicken))
            std::ranges::move(remove_entry(now.text, now.entries()[*entry]), std::back_inserter(splices));
    }
    std::ranges::move(now.map.painted(tiles), std::back_inserter(splices));
    document.apply(std::move(splices));
}

void paint(Document& document, std::span<const Cell> cells, char32_t symbol) {
    const std::shared_ptr<const Snapshot> shown = document.shown();
    const Brush* brush = shown->brush(symbol);
    const bool is_chicken = brush != nullptr && brush->thing.kind == Kind::Chicken;
    const Cell extent = shown->extent();
    Tiles tiles;
    for (const Cell cell : is_chicken && !cells.empty() ? cells.last(1) : cells) {
        if (is_within(cell, extent)) tiles[cell] = symbol;
    }
    if (tiles.empty() || (symbol == empty_tile && document.map().rows() == 0)) return;
    if (is_chicken) remove_chickens(document);
    if (brush != nullptr && brush->origin == Brush::Displaced && document.snapshot().legend_entry(symbol) == nullptr)
        document.apply({document.snapshot().legend_addition(symbol, brush->fields)});

    const MapGrid map = map_to_paint(document);
    const auto added = std::ranges::count_if(tiles, [&](const auto& tile) { return map.at(tile.first) == empty_tile; });
    if (symbol != empty_tile && shown->level.things.size() + static_cast<std::size_t>(added) > max_things)
        refuse_so_many_things();
    document.apply(map.painted(tiles));
}

void resize_map(Document& document, Facing side, bool grow) {
    const Axis axis = axis_of(side);
    const double change = (grow ? 1 : -1) * document.snapshot().tile;
    const Box bounds = document.snapshot().level.bounds;
    const double size = to_pixels(bounds.size()[axis]) + change;
    if (size <= 0) throw Refusal(tr("The level cannot be any smaller."));
    if (size > to_pixels(max_coordinate)) throw Refusal(tr("The level cannot be any larger."));

    const MapGrid map = document.map();
    const Cell extent = document.snapshot().extent();
    const bool moves_all = sign_of(side) < 0;
    const bool reaches_side = axis == Axis::X ? map.columns() == extent.column : map.rows() == extent.row;
    if (map.rows() == 0) {
        write_bounds(document);
    } else if (moves_all || reaches_side) {
        grow ? document.apply(map.grown(side)) : trim_map(document, side);
    }
    if (moves_all) move_everything_free(document, axis == Axis::X ? WorldPoint{change, 0} : WorldPoint{0, change});
    const Snapshot& now = document.snapshot();
    if (const Node* stated = now.root.find("bounds"))
        document.apply(set_key(now.text, *stated, axis == Axis::X ? "w" : "h", number_literal(size)));
}

}  // namespace coop
