// The uniform grid as a tutorial gives it. Read this before grid.hpp, which the game uses: that one finds the same
// pairs faster, and a test holds the two equal. docs/collision.md goes from this one to that, a step at a time.
#pragma once

#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "collision/grid.hpp"  // Only for `Pair`.

namespace coop {

/// Cuts the world into square cells and lists each box in every cell that it covers. Two boxes can only overlap if they
/// share a cell, so no others are tested. Its cost grows with the cells covered, so huge boxes need large cells.
class PlainGrid {
public:
    /// The first `movers` boxes move and the rest are still.
    PlainGrid(std::span<const Box> boxes, std::size_t movers, Fixed cell_size)
        : boxes_(boxes.begin(), boxes.end()), movers_(movers), cell_size_(cell_size) {
        for (std::uint32_t index = 0; index < boxes_.size(); ++index) insert(index);
    }

    /// Every overlapping pair that has a mover in it.
    std::set<Pair> find_pairs() const {
        // Two boxes that share several cells are found in each of them. The set keeps one copy.
        std::set<Pair> seen;
        for (const auto& [cell, indices] : cells_) {
            for (std::size_t first = 0; first < indices.size(); ++first) {
                for (std::size_t second = first + 1; second < indices.size(); ++second) {
                    // Boxes were inserted in order, so `a` is the smaller index. If it is still, so is `b`.
                    const std::uint32_t a = indices[first], b = indices[second];
                    if (a < movers_ && overlaps(boxes_[a], boxes_[b])) seen.insert({a, b});
                }
            }
        }
        return seen;
    }

private:
    void insert(std::uint32_t index) {
        // A box stops just short of its right and bottom edges, so one that ends on a cell's border stays out of it.
        const Box box = boxes_[index];
        for (int row = column_or_row(box.top()); row <= column_or_row(box.bottom() - 1); ++row) {
            for (int column = column_or_row(box.left()); column <= column_or_row(box.right() - 1); ++column) {
                cells_[{column, row}].push_back(index);
            }
        }
    }

    /// Divides and rounds down. `/` alone rounds towards zero, which would make cell 0 twice as wide as the others.
    int column_or_row(Fixed coordinate) const {
        return coordinate / cell_size_ - (coordinate % cell_size_ < 0 ? 1 : 0);
    }

    std::vector<Box> boxes_;
    std::size_t movers_;
    Fixed cell_size_;
    std::map<std::pair<int, int>, std::vector<std::uint32_t>> cells_;  ///< The boxes in each (column, row).
};

}  // namespace coop
