// The broad phase: which boxes overlap, without testing every pair.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "collision/box.hpp"

namespace coop {

/// Two indices into a list of boxes, the smaller first.
struct Pair {
    std::uint32_t a = 0, b = 0;
    friend constexpr auto operator<=>(Pair, Pair) = default;
};

/// The reference method: tests all n(n-1)/2 pairs, and returns that count. Keeps the same pairs as the grid does.
std::uint64_t all_pairs(std::span<const Box> boxes, std::size_t movers, std::vector<Pair>& pairs);

/// A uniform grid, rebuilt from nothing whenever anything moves.
///
/// Each box is filed under every cell that it covers, by a counting sort into flat arrays. Cell coordinates are folded
/// into a table sized by the number of entries, so empty space costs nothing. A box that would cover very many cells
/// goes to a coarser layer instead.
class Grid {
public:
    /// The first `movers` boxes move and the rest are still. Coordinates must lie within 3,000,000 px.
    void rebuild(std::span<const Box> boxes, std::size_t movers, Fixed cell);

    /// Replaces `pairs` with every overlapping pair that has a mover in it, each once, in no promised order.
    /// Returns the number of box-against-box tests that it took.
    std::uint64_t find_pairs(std::vector<Pair>& pairs) const;

    /// Calls `visit(pair)` for each of the tests that `find_pairs` counts, overlapping or not. Two boxes that share
    /// several cells come up several times.
    void each_test(const std::function<void(Pair)>& visit) const;

    /// Calls `visit(index)` once for each box that overlaps `area`, in no promised order.
    template <class Visit>
    void query(Box area, Visit&& visit) const {
        for (const Layer& layer : layers_) search(layer, area, visit);
    }

    /// The cell size in use: the one asked for, unless that was far smaller than most boxes.
    Fixed cell() const { return cell_; }

private:
    /// A block of cells, both ends included.
    struct Cells {
        std::uint32_t left, top, right, bottom;
        std::uint64_t count() const { return std::uint64_t{right - left + 1} * (bottom - top + 1); }
    };

    struct Entry {
        Box box;
        std::uint32_t index;
    };

    struct Layer {
        unsigned shift = 0;                  ///< Its cells are 2^shift times as wide as the finest.
        std::uint32_t mask = 0, stride = 0;  ///< Fold a cell into a slot of the table.
        std::vector<std::uint32_t> members;  ///< The boxes filed here, movers first.
        std::vector<std::uint32_t> starts;   ///< Slot s holds `entries[starts[s]]` up to `entries[starts[s + 1]]`.
        std::vector<Entry> entries;
        std::vector<std::uint64_t> entry_cells;  ///< The cell of each entry, since a slot may hold several cells.

        std::uint32_t slot(std::uint32_t column, std::uint32_t row) const { return (column + row * stride) & mask; }
    };

    static constexpr std::uint64_t cell_key(std::uint32_t column, std::uint32_t row) {
        return std::uint64_t{row} << 32 | column;
    }
    std::uint32_t line(Fixed coordinate, unsigned shift) const {
        return static_cast<std::uint32_t>(coordinate + bias_) / static_cast<std::uint32_t>(cell_) >> shift;
    }
    Cells cells_of(Box box, unsigned shift) const {
        return {line(box.left(), shift), line(box.top(), shift), line(box.right() - 1, shift),
                line(box.bottom() - 1, shift)};
    }
    /// Two boxes may share many cells, but only one holds the top-left corner of their overlap.
    std::uint64_t owner(Box a, Box b, unsigned shift) const {
        return cell_key(line(std::max(a.x, b.x), shift), line(std::max(a.y, b.y), shift));
    }

    void choose_cell(Fixed wanted);
    void fill(Layer& layer) const;
    std::uint64_t pairs_within(const Layer& layer, std::vector<Pair>& pairs) const;
    std::uint64_t pairs_between(const Layer& fine, const Layer& coarse, std::vector<Pair>& pairs) const;

    template <class Visit>
    std::uint64_t search(const Layer& layer, Box area, Visit&& visit) const {
        return search(layer, area, visit, [](std::uint32_t) {});
    }

    template <class Visit, class Tested>
    std::uint64_t search(const Layer& layer, Box area, Visit&& visit, Tested&& tested) const {
        if (layer.members.empty()) return 0;
        const Cells cells = cells_of(area, layer.shift);
        if (cells.count() > layer.members.size()) {
            for (const std::uint32_t index : layer.members) {
                tested(index);
                if (overlaps(area, boxes_[index])) visit(index);
            }
            return layer.members.size();
        }
        std::uint64_t checks = 0;
        for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
            for (std::uint32_t column = cells.left; column <= cells.right; ++column) {
                const std::uint32_t slot = layer.slot(column, row);
                const std::uint64_t key = cell_key(column, row);
                for (std::uint32_t at = layer.starts[slot]; at < layer.starts[slot + 1]; ++at) {
                    if (layer.entry_cells[at] != key) continue;
                    const Entry& entry = layer.entries[at];
                    ++checks;
                    tested(entry.index);
                    if (overlaps(area, entry.box) && owner(area, entry.box, layer.shift) == key) visit(entry.index);
                }
            }
        }
        return checks;
    }

    std::vector<Box> boxes_;
    std::size_t movers_ = 0;
    Fixed cell_ = pixel;
    Fixed bias_ = 0;  ///< A multiple of the cell size that makes every coordinate positive.
    std::array<Layer, 10> layers_;
};

}  // namespace coop
