// The broad phase: which boxes overlap, without testing every pair.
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
std::uint64_t all_pairs(std::span<const Box> boxes, std::size_t movers, std::vector<Pair>& pairs);

/// A uniform grid, rebuilt from nothing whenever anything moves.
///
/// Each box gets an entry for every cell that it covers. Cells are folded into tables sized by the number of entries,
/// so empty space costs nothing. A box that would cover very many cells goes to a coarser layer of cells instead.
///
/// Movers are tested against each other, so a counting sort brings each cell's movers together in flat arrays. Still
/// boxes never are, so it is enough to chain each to the last one in its slot, which takes one pass instead of three.
class Grid {
public:
    Grid() = default;
    /// A grid of boxes that are only to be looked up.
    explicit Grid(std::span<const Box> still, Fixed cell = px(128)) { rebuild(still, 0, cell); }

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
        for (unsigned layer = 0; layer < layers_used_; ++layer) {
            const std::uint32_t first = layer_starts_[layer], end = layer_starts_[layer + 1];
            if (ruler_.cells_of(area, layer).count() < end - first) {
                search(layer, area, [&](std::uint32_t index, bool found) {
                    if (found) visit(index);
                });
                continue;
            }
            // The layer has fewer boxes than the area has cells.
            for (std::uint32_t at = first; at < end; ++at) {
                const std::uint32_t index = layers_used_ == 1 ? at : members_[at];
                if (overlaps(area, boxes_[index])) visit(index);
            }
        }
    }

    bool any_in(Box area) const {
        bool found = false;
        query(area, [&](std::uint32_t) { found = true; });
        return found;
    }

    /// The cell size in use: the one asked for, unless that was far smaller than most boxes or far too large for a
    /// great crowd of them.
    Fixed cell() const { return ruler_.cell(); }

private:
    struct Entry {
        CellKey key;
        std::uint32_t index;
    };

    /// The movers' entries in order of slot, an array for each field. A slot may hold several cells.
    struct SortedMovers {
        std::uint32_t mask = 0;             ///< The number of slots, less one.
        std::vector<std::uint32_t> starts;  ///< Slot s holds the entries from `starts[s]` up to `starts[s + 1]`.
        std::vector<CellKey> keys;
        std::vector<std::uint32_t> indices;
        std::vector<Fixed> lefts, tops, rights, bottoms;
    };

    /// The still boxes' entries stay where they were listed, and are known by their places in that list.
    struct ChainedStills {
        static constexpr std::uint32_t none = 0xFFFFFFFF;
        std::uint32_t mask = 0;
        std::vector<std::uint32_t> last;       ///< By slot.
        std::vector<std::uint32_t> previous;   ///< By entry: the one before it in its slot.
        std::vector<std::uint8_t> has_mover;   ///< By slot.
        std::vector<std::uint32_t> by_movers;  ///< Begins with the entries whose slots have a mover.
        std::size_t count_by_movers = 0;
    };

    void make_room(std::size_t boxes);
    std::size_t list_boxes(std::uint32_t index, std::uint32_t end, std::size_t listed);
    Entry* list_box(std::uint32_t index, Entry* out);
    void group_by_layer();
    void sort_movers(std::span<const Entry> movers);
    void chain_stills(std::size_t first, std::size_t end);

    std::uint64_t pair_movers(std::vector<Pair>& pairs) const;
    std::uint64_t pair_stills(std::vector<Pair>& pairs) const;
    template <class Tested>
    void test_between_layers(Tested&& tested) const;
    bool cheaper_from_above(unsigned fine, unsigned coarse, std::size_t searches_from_below) const;

    std::span<const std::uint32_t> members_of(unsigned layer) const {
        return std::span(members_).subspan(layer_starts_[layer], layer_starts_[layer + 1] - layer_starts_[layer]);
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

    /// Calls `tested(index, found)` for each test of `area` against a box of `layer`. An overlap is found once: in the
    /// cell that holds its top-left corner.
    template <class Tested>
    void search(unsigned layer, Box area, Tested&& tested) const {
        const CellBlock cells = ruler_.cells_of(area, layer);
        for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
            for (std::uint32_t column = cells.left; column <= cells.right; ++column) {
                each_in_cell(cell_key::of(column, row, layer), [&](std::uint32_t index) {
                    const Box box = boxes_[index];
                    tested(index, overlaps(area, box) && ruler_.line(std::max(area.x, box.x), layer) == column &&
                                      ruler_.line(std::max(area.y, box.y), layer) == row);
                });
            }
        }
    }

    Ruler ruler_{pixel};
    std::vector<Box> boxes_;
    std::uint32_t mover_count_ = 0;

    unsigned layers_used_ = 0;
    std::vector<std::uint8_t> layer_of_;  ///< By box.
    std::vector<std::uint32_t> members_;  ///< The boxes layer by layer, movers first. Unused with only one layer.
    std::array<std::uint32_t, cell_layers + 1> layer_starts_{};

    std::vector<Entry> entries_;  ///< As they were listed, the movers' first.
    SortedMovers movers_;
    ChainedStills stills_;
};

}  // namespace coop
