// Edits to the map.
#pragma once

#include "editor/text/document.hpp"

namespace coop {

std::vector<Cell> cells_along(Cell from, Cell to);
/// The cells of the rectangle between two corners, limited to `extent`.
std::vector<Cell> cells_between(Cell a, Cell b, Cell extent);
/// A flood fill: the cells within `extent` that hold the same character as `from` and connect to it by their sides.
std::vector<Cell> cells_like(const MapGrid& map, Cell from, Cell extent);
/// The cells from one corner to the other that are not empty.
std::vector<Cell> filled_cells(const MapGrid& map, Cell first, Cell last);

/// The map, made first if the level has none.
MapGrid map_to_paint(Document& document);

/// Cells beyond the level are passed over. A chicken goes in the last cell alone, and replaces the one that there was.
void paint(Document& document, std::span<const Cell> cells, char32_t symbol);
void remove_chickens(Document& document);

/// Adds a row or column on that side, or takes one away. Free things and the bounds keep their places on the map.
void resize_map(Document& document, Facing side, bool grow);

}  // namespace coop
