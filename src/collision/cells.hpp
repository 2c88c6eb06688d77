// Which cells of the grid a box covers, and how a cell is named.
#pragma once

#include <bit>

#include "collision/int4.hpp"

namespace coop {

/// Cells come in layers. Layer 0 has the size asked for, and each layer's cells are 8 times as wide as the last one's.
constexpr unsigned cell_layers = 10;

/// A block of cells, both ends included.
struct CellBlock {
    std::uint32_t left, top, right, bottom;
    std::uint64_t count() const { return std::uint64_t{right - left + 1} * (bottom - top + 1); }
};

/// Turns coordinates into columns and rows. Dividing by the cell size is slow, so it multiplies by the reciprocal, kept
/// to enough bits for the answer to be exact.
class Ruler {
public:
    explicit Ruler(Fixed cell)
        : cell_(cell),
          bias_((1 << 30) / cell * cell),
          shift_(static_cast<unsigned>(std::bit_width(static_cast<std::uint32_t>(cell - 1))) - 1),
          reciprocal_(static_cast<std::uint32_t>((std::int64_t{1} << (32 + shift_)) / cell + 1)) {}

    Fixed cell() const { return cell_; }

    std::uint32_t line(Fixed coordinate, unsigned layer) const {
        return static_cast<std::uint32_t>(std::int64_t{coordinate + bias_} * reciprocal_ >> (32 + shift_)) >> 3 * layer;
    }
    /// The same for four coordinates, in layer 0.
    Int4 lines(Int4 coordinates) const { return times_fraction(coordinates + bias_, reciprocal_) >> shift_; }

    CellBlock cells_of(Box box, unsigned layer) const {
        return {line(box.left(), layer), line(box.top(), layer), line(box.right() - 1, layer),
                line(box.bottom() - 1, layer)};
    }

private:
    Fixed cell_;
    Fixed bias_;  ///< A multiple of the cell size that makes every coordinate positive.
    unsigned shift_;
    std::uint32_t reciprocal_;
};

/// Names a cell, and says how a box comes to be in it. From its lowest bit up, it holds two "from" flags, the layer,
/// and the cell's number.
using CellKey = std::uint32_t;

namespace cell_key {

constexpr CellKey from_the_left = 1, from_above = 2;  ///< The box begins in an earlier column, or an earlier row.
constexpr CellKey without_flags = ~(from_the_left | from_above);
constexpr unsigned layer_at = 2, number_at = 6;

/// Rows are numbered a distance apart that spreads them evenly over a table of any size. Numbers repeat, but only much
/// further apart than the boxes of one layer can reach.
constexpr CellKey next_column = 1 << number_at, next_row = 364'981 * next_column;

constexpr CellKey of(std::uint32_t column, std::uint32_t row, unsigned layer) {
    return column * next_column + row * next_row + (layer << layer_at);
}
inline Int4 of(Int4 columns, Int4 rows) { return Int4(Uint4(columns) * next_column + Uint4(rows) * next_row); }

/// Folds all cells into a table of `mask + 1` slots, a power of two.
constexpr std::uint32_t slot(CellKey key, std::uint32_t mask) { return key >> number_at & mask; }

}  // namespace cell_key
}  // namespace coop
