// The broad phase: which boxes overlap, without testing every pair.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "collision/four_tests.hpp"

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
/// Each box gets an entry for every cell that it covers, and a counting sort brings each cell's entries together in
/// flat arrays. Cells are folded into a table sized by the number of entries, so empty space costs nothing. A box that
/// would cover very many cells goes to a coarser layer of cells instead, in the same table.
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
        for (unsigned layer = 0; layer < layers_used_; ++layer) {
            search(layer, area, [&](std::uint32_t index, bool found) {
                if (found) visit(index);
            });
        }
    }

    /// The cell size in use: the one asked for, unless that was far smaller than most boxes or far too large for a
    /// great crowd of them.
    Fixed cell() const { return ruler_.cell; }

private:
    static constexpr unsigned layer_count = 10;
    static constexpr unsigned shift_per_layer = 3;  ///< Each layer's cells are 8 times as wide as the last one's.

    /// A block of cells, both ends included.
    struct Cells {
        std::uint32_t left, top, right, bottom;
        std::uint64_t count() const { return std::uint64_t{right - left + 1} * (bottom - top + 1); }
    };

    /// Turns coordinates into columns and rows. Dividing by the cell size is slow, so it multiplies by the reciprocal,
    /// kept to enough bits for the answer to be exact.
    struct Ruler {
        explicit Ruler(Fixed size);
        std::uint32_t line(Fixed coordinate, unsigned layer) const {
            const auto from_far_left = static_cast<std::uint32_t>(coordinate + bias);
            return static_cast<std::uint32_t>(from_far_left * reciprocal >> shift) >> layer * shift_per_layer;
        }
        Cells cells_of(Box box, unsigned layer) const {
            return {line(box.left(), layer), line(box.top(), layer), line(box.right() - 1, layer),
                    line(box.bottom() - 1, layer)};
        }

        Fixed cell;
        Fixed bias;  ///< A multiple of the cell size that makes every coordinate positive.
        unsigned shift;
        std::uint64_t reciprocal;
    };

    struct Entry {
        CellKey key;
        std::uint32_t index;
    };

    // From its lowest bit up, a key holds the two "from" flags, the layer, and the cell's number. Rows are numbered a
    // distance apart that spreads them evenly over a table of any size. Numbers repeat, but only much further apart
    // than the boxes of one layer can reach.
    static constexpr unsigned layer_at = 2, number_at = 6;
    static constexpr CellKey next_column = 1 << number_at, next_row = 364'981 * next_column;
    static constexpr CellKey key_of(std::uint32_t column, std::uint32_t row, unsigned layer) {
        return column * next_column + row * next_row + (layer << layer_at);
    }
    static constexpr std::uint32_t slot_of(CellKey key, std::uint32_t mask) { return key >> number_at & mask; }

    void make_room(std::size_t boxes);
    std::size_t list_entries(std::span<const Box> boxes);
    Entry* list_large(Box box, std::uint32_t index, Entry* out);
    void group_by_layer();
    void sort_entries(std::size_t count);

    template <class Tested>
    void test_within_cells(Tested&& tested) const;
    template <class Tested>
    void test_between_layers(Tested&& tested) const;
    bool cheaper_from_above(unsigned fine, unsigned coarse, std::size_t searches_from_below) const;

    std::span<const std::uint32_t> members_of(unsigned layer) const {
        return std::span(members_).subspan(layer_starts_[layer], layer_starts_[layer + 1] - layer_starts_[layer]);
    }

    /// Calls `tested(index, found)` for each test of `area` against a box of `layer`. Each overlap is found once.
    template <class Tested>
    void search(unsigned layer, Box area, Tested&& tested) const {
        const std::span<const std::uint32_t> members = members_of(layer);
        if (members.empty()) return;
        const Cells cells = ruler_.cells_of(area, layer);
        if (cells.count() > members.size()) {
            for (const std::uint32_t index : members) tested(index, overlaps(area, unpacked(boxes_[index])));
            return;
        }
        for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
            for (std::uint32_t column = cells.left; column <= cells.right; ++column) {
                const CellKey key = key_of(column, row, layer);
                const std::uint32_t slot = slot_of(key, mask_);
                for (std::uint32_t at = starts_[slot]; at < starts_[slot + 1]; ++at) {
                    if ((keys_[at] & cell_bits) != key) continue;
                    const Box box = unpacked(entry_boxes_[at]);
                    tested(indices_[at], overlaps(area, box) && ruler_.line(std::max(area.x, box.x), layer) == column &&
                                             ruler_.line(std::max(area.y, box.y), layer) == row);
                }
            }
        }
    }

    Ruler ruler_{pixel};
    std::size_t movers_ = 0;
    std::vector<PackedBox> boxes_;

    unsigned layers_used_ = 0;
    std::vector<std::uint8_t> layer_of_;  ///< By box.
    std::vector<std::uint32_t> members_;  ///< The boxes, layer by layer, each layer's movers first.
    std::array<std::uint32_t, layer_count + 1> layer_starts_{};

    std::vector<Entry> unsorted_;
    std::uint32_t mask_ = 0;             ///< The number of slots, less one.
    std::vector<std::uint32_t> starts_;  ///< Slot s holds the entries from `starts_[s]` up to `starts_[s + 1]`.
    // The entries in order of slot, each slot's movers first. A slot may hold several cells.
    std::vector<CellKey> keys_;
    std::vector<std::uint32_t> indices_;
    std::vector<PackedBox> entry_boxes_;
};

}  // namespace coop
