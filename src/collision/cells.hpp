// Which cells of the fast grid a box covers, and how a cell's column and row are packed into one number.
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

/// Finds the column of an x, or the row of a y: the coordinate divided by the cell size, plus a constant that keeps the
/// answer positive. Division is slow, so it multiplies by the reciprocal, kept to enough bits to be exact.
class CellLocator {
public:
    explicit CellLocator(Fixed cell)
        : cell_(cell),
          bias_((1 << 30) / cell * cell),
          shift_(static_cast<unsigned>(std::bit_width(static_cast<std::uint32_t>(cell - 1))) - 1),
          reciprocal_(static_cast<std::uint32_t>((std::int64_t{1} << (32 + shift_)) / cell + 1)) {}

    Fixed cell() const { return cell_; }

    std::uint32_t column_or_row(Fixed coordinate, unsigned layer) const {
        return static_cast<std::uint32_t>(std::int64_t{coordinate + bias_} * reciprocal_ >> (32 + shift_)) >> 3 * layer;
    }
    /// The same for four coordinates, in layer 0. If the cell is a power of two, a shift is enough.
    Int4 columns_or_rows(Int4 coordinates) const {
        if (cell_ == Fixed{2} << shift_) return (coordinates + bias_) >> (shift_ + 1);
        return times<upper_half>(coordinates + bias_, reciprocal_) >> shift_;
    }

    CellBlock cells_of(Box box, unsigned layer) const {
        return {column_or_row(box.left(), layer), column_or_row(box.top(), layer),
                column_or_row(box.right() - 1, layer), column_or_row(box.bottom() - 1, layer)};
    }

private:
    Fixed cell_;
    Fixed bias_;  ///< A multiple of the cell size that makes every coordinate positive.
    unsigned shift_;
    std::uint32_t reciprocal_;
};

/// A cell, and where in a box's block of cells it lies, in one number:
///
///     | 26 bits: the cell's number, from its column and row | 4 bits: the layer | 2 bits: the flags below |
using CellKey = std::uint32_t;

namespace cell_key {

/// Set if the box starts in an earlier column than this cell's, or in an earlier row. So a box's top-left cell has
/// neither flag. They decide which cell reports a pair: see `test_four` in pairs.cpp.
constexpr CellKey starts_further_left = 1, starts_further_up = 2;
constexpr CellKey without_flags = ~(starts_further_left | starts_further_up);
constexpr unsigned layer_shift = 2, number_shift = 6;

/// A cell's number is `column + 364,981 * row`, which is a hash: that multiplier spreads the rows evenly over a table
/// of any size. Two cells can have the same number, but only if they are too far apart for their boxes to overlap.
constexpr CellKey next_column = 1 << number_shift, next_row = 364'981 * next_column;

constexpr CellKey of(std::uint32_t column, std::uint32_t row, unsigned layer) {
    return column * next_column + row * next_row + (layer << layer_shift);
}
inline Int4 of(Int4 columns, Int4 rows) {
    return Int4(Uint4(columns) * next_column + Uint4(times<lower_half>(rows, next_row)));
}

/// The cell's place in a hash table of `mask + 1` slots, a power of two. Different cells may share a slot.
constexpr std::uint32_t slot(CellKey key, std::uint32_t mask) { return key >> number_shift & mask; }

}  // namespace cell_key
}  // namespace coop
