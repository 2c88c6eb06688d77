// The broad phase: which boxes overlap, without testing every pair. This is the fast grid. Read plain_grid.hpp
// first; docs/collision.md has the steps from that one to this.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "collision/cells.hpp"

namespace coop {

/// Two indices into a list of boxes, the smaller first.
struct Pair {
    std::uint32_t a = 0, b = 0;
    friend constexpr auto operator<=>(Pair, Pair) = default;
};

/// The reference method: tests all n(n-1)/2 pairs, and returns that count. Keeps the same pairs as the grid does.
std::uint64_t all_pairs(std::span<const Box> boxes, std::size_t movers, std::vector<Pair>& pairs,
                        std::size_t most = SIZE_MAX);

/// A uniform grid, rebuilt from nothing whenever anything moves.
///
/// An *entry* says that one box is in one cell. The grid differs from the plain one in six ways:
///
/// 1. A pair is reported once without a set of seen pairs. Two boxes may share many cells, but their overlap has one
///    top-left corner, which lies in exactly one of those cells. Only that cell reports them.
/// 2. There is no list for each cell. A counting sort brings each cell's entries together in flat arrays.
/// 3. There is no map. Cells are hashed into the *slots* of a table sized by the number of entries.
/// 4. Still boxes are never tested against each other, so they need no sort. Each slot keeps a linked list of them.
/// 5. A box that would cover very many cells goes to a coarser *layer* of cells instead.
/// 6. Boxes are inserted and tested four at a time.
class Grid {
public:
    Grid() = default;
    /// A grid of boxes that are only to be looked up.
    explicit Grid(std::span<const Box> still, Fixed cell = px(128)) { rebuild(still, 0, cell); }

    /// The first `movers` boxes move and the rest are still. Coordinates must lie within 3,000,000 px.
    void rebuild(std::span<const Box> boxes, std::size_t movers, Fixed cell);

    /// Replaces `pairs` with every overlapping pair that has a mover in it, each once, in no promised order.
    /// Returns the number of box-against-box tests that it took. It gives up soon after it has more than `most` pairs.
    std::uint64_t find_pairs(std::vector<Pair>& pairs, std::size_t most = SIZE_MAX) const;

    /// Calls `visit(pair)` for each of the tests that `find_pairs` counts, overlapping or not. Two boxes that share
    /// several cells come up several times.
    void each_test(const std::function<void(Pair)>& visit) const;

    /// Calls `visit(index)` once for each box that overlaps `area`, in no promised order. Returns the number of tests.
    template <class Visit>
    std::size_t query(Box area, Visit&& visit) const {
        std::size_t tests = 0;
        for (unsigned layer = 0; layer < layers_used_; ++layer) {
            const std::uint32_t first = layer_starts_[layer], end = layer_starts_[layer + 1];
            if (locator_.cells_of(area, layer).count() < end - first) {
                search(layer, area, [&](std::uint32_t index, bool found) {
                    ++tests;
                    if (found) visit(index);
                });
                continue;
            }
            // The layer has fewer boxes than the area has cells, so it is quicker to test them all.
            for (std::uint32_t at = first; at < end; ++at) {
                const std::uint32_t index = layers_used_ == 1 ? at : by_layer_[at];
                if (overlaps(area, boxes_[index])) visit(index);
            }
            tests += end - first;
        }
        return tests;
    }

    bool any_in(Box area) const {
        bool found = false;
        query(area, [&](std::uint32_t) { found = true; });
        return found;
    }

    /// The cell size in use: the one asked for, unless that was far smaller than most boxes or far too large for a
    /// great crowd of them.
    Fixed cell() const { return locator_.cell(); }

private:
    /// One box in one cell.
    struct Entry {
        CellKey key;
        std::uint32_t index;  ///< Into `boxes_`.
    };

    /// The movers' entries in order of slot, an array for each field. A slot may hold several cells.
    struct SortedMovers {
        std::uint32_t mask = 0;             ///< The number of slots, less one.
        std::vector<std::uint32_t> starts;  ///< Slot s holds the entries from `starts[s]` up to `starts[s + 1]`.
        std::vector<CellKey> keys;
        std::vector<std::uint32_t> indices;
        std::vector<Fixed> lefts, tops, rights, bottoms;
    };

    /// The still boxes' entries, as a linked list for each slot. A link is an index into `entries_`.
    struct ChainedStills {
        static constexpr std::uint32_t none = 0xFFFFFFFF;
        std::uint32_t mask = 0;
        std::vector<std::uint32_t> last;         ///< By slot: the entry that was inserted last.
        std::vector<std::uint32_t> previous;     ///< By entry: the one before it in its slot.
        std::vector<std::uint8_t> has_mover;     ///< By slot: whether any mover's cell hashes to it.
        std::vector<std::uint32_t> near_movers;  ///< The entries in such slots: the only ones worth testing.
        std::size_t near_mover_count = 0;        ///< How much of `near_movers` is in use.
    };

    void reserve_for(std::size_t boxes);
    std::size_t insert_boxes(std::uint32_t index, std::uint32_t end, std::size_t inserted);
    Entry* insert_box(std::uint32_t index, Entry* out);
    void group_by_layer();
    void sort_movers(std::span<const Entry> movers);
    void chain_stills(std::size_t first, std::size_t end);

    std::uint64_t pair_movers(std::vector<Pair>& pairs, std::size_t most) const;
    std::uint64_t pair_stills(std::vector<Pair>& pairs, std::size_t most) const;
    template <class Tested, class Enough>
    void test_between_layers(Tested&& tested, Enough&& enough) const;
    bool cheaper_from_coarse(unsigned fine, unsigned coarse, std::size_t searches_from_fine) const;

    std::span<const std::uint32_t> boxes_in_layer(unsigned layer) const {
        return std::span(by_layer_).subspan(layer_starts_[layer], layer_starts_[layer + 1] - layer_starts_[layer]);
    }

    /// Calls `visit(index)` for each box in a cell.
    template <class Visit>
    void each_in_cell(CellKey cell, Visit&& visit) const {
        const std::uint32_t slot = cell_key::slot(cell, movers_.mask);
        for (std::uint32_t at = movers_.starts[slot]; at < movers_.starts[slot + 1]; ++at) {
            if ((movers_.keys[at] & cell_key::without_flags) == cell) visit(movers_.indices[at]);
        }
        const std::uint32_t last = stills_.last[cell_key::slot(cell, stills_.mask)];
        for (std::uint32_t at = last; at != ChainedStills::none; at = stills_.previous[at]) {
            if ((entries_[at].key & cell_key::without_flags) == cell) visit(entries_[at].index);
        }
    }

    /// Calls `tested(index, found)` for each test of `area` against a box of `layer`. A box may be tested in several
    /// cells, but is found only in the one that holds the top-left corner of its overlap with `area`.
    template <class Tested>
    void search(unsigned layer, Box area, Tested&& tested) const {
        const CellBlock cells = locator_.cells_of(area, layer);
        for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
            for (std::uint32_t column = cells.left; column <= cells.right; ++column) {
                each_in_cell(cell_key::of(column, row, layer), [&](std::uint32_t index) {
                    const Box box = boxes_[index];
                    tested(index, overlaps(area, box) && holds_corner_of_overlap(column, row, layer, area, box));
                });
            }
        }
    }

    bool holds_corner_of_overlap(std::uint32_t column, std::uint32_t row, unsigned layer, Box a, Box b) const {
        return locator_.column_or_row(std::max(a.left(), b.left()), layer) == column &&
               locator_.column_or_row(std::max(a.top(), b.top()), layer) == row;
    }

    CellLocator locator_{pixel};
    std::vector<Box> boxes_;
    std::uint32_t mover_count_ = 0;

    unsigned layers_used_ = 0;
    std::vector<std::uint8_t> layer_of_;   ///< By box.
    std::vector<std::uint32_t> by_layer_;  ///< The boxes layer by layer, movers first. Unused with only one layer.
    std::array<std::uint32_t, cell_layers + 1> layer_starts_{};  ///< Where each layer begins in `by_layer_`.

    std::vector<Entry> entries_;  ///< In the order of insertion, the movers' first.
    SortedMovers movers_;
    ChainedStills stills_;
};

}  // namespace coop
