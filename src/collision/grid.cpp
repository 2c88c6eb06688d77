// Filling the fast grid: start at `Grid::rebuild`. Finding the pairs in it is in pairs.cpp.
#include "collision/grid.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace coop {
namespace {

constexpr std::size_t most_cells_per_box = 48;
/// With less, the largest boxes would cover too many cells even in the coarsest layer.
constexpr Fixed smallest_cell = 4;
/// Entries are read four at a time, which runs past the last one. So this many dummies follow it.
constexpr std::uint32_t padding_entries = 8;

/// Whether `test` holds for most boxes, going by a sample.
template <class Test>
bool holds_for_most(std::span<const Box> boxes, Test test) {
    int votes = 0;
    for (std::size_t n = 0; n < boxes.size(); n += boxes.size() / 16 + 1) votes += test(boxes[n]) ? 1 : -2;
    return votes > 0;
}

/// The cell size to use: `wanted`, halved or doubled if it is absurd for these boxes. Tiny cells give each box a great
/// many entries, and huge ones put a whole crowd in one cell.
Fixed choose_cell(std::span<const Box> boxes, Fixed wanted) {
    constexpr std::size_t crowd = 2000;
    Fixed cell = std::max(wanted, smallest_cell);
    const auto is_far_larger = [&](Box box) { return std::min(box.w, box.h) / 3 > cell; };
    const auto is_far_smaller = [&](Box box) { return std::max({box.w, box.h, smallest_cell}) < cell / 12; };
    while (boxes.size() > crowd && holds_for_most(boxes, is_far_smaller)) cell /= 2;
    while (cell < px(100'000) && holds_for_most(boxes, is_far_larger)) cell *= 2;
    return cell;
}

/// Makes each list at least `size` long. None ever shrinks, so that the next rebuild finds it ready.
void grow_to(std::size_t size, auto&... lists) { (lists.resize(std::max(size, lists.size())), ...); }

/// The number of slots, less one, of a table with a slot for every one or two entries. That number is a power of two,
/// so `number & mask` is a quick `number % slots`.
std::uint32_t mask_for(std::size_t entries) { return static_cast<std::uint32_t>(std::bit_ceil(entries / 2) - 1); }

}  // namespace

void Grid::rebuild(std::span<const Box> boxes, std::size_t movers, Fixed cell) {
    locator_ = CellLocator(choose_cell(boxes, cell));
    mover_count_ = static_cast<std::uint32_t>(movers);
    reserve_for(boxes.size());
    boxes_.assign(boxes.begin(), boxes.end());
    layer_of_.assign(boxes.size(), 0);
    layers_used_ = 1;

    const std::size_t mover_entries = insert_boxes(0, mover_count_, 0);
    const std::size_t entries = insert_boxes(mover_count_, static_cast<std::uint32_t>(boxes.size()), mover_entries);
    group_by_layer();
    sort_movers(std::span(entries_).first(mover_entries));
    chain_stills(mover_entries, entries);
}

// Room for four entries a box, and for some movers to speed up and some eggs to be thrown, so that play allocates
// nothing. Memory that is reserved but never used costs next to nothing.
void Grid::reserve_for(std::size_t boxes) {
    if (boxes > boxes_.capacity()) {
        const std::size_t spare = mover_count_ > 0 ? 256 : 0, spare_entries = most_cells_per_box * (spare + 1);
        const auto reserve = [](std::size_t size, auto&... lists) { (lists.reserve(size), ...); };
        reserve(boxes + spare, boxes_, layer_of_, by_layer_);
        reserve(4 * boxes + spare_entries, entries_, stills_.last, stills_.previous, stills_.has_mover,
                stills_.near_movers);
        reserve(4 * mover_count_ + spare_entries, movers_.starts, movers_.keys, movers_.indices, movers_.lefts,
                movers_.tops, movers_.rights, movers_.bottoms);
    }
    grow_to(4 * boxes, entries_);
}

/// Inserts the boxes from `index` up to `end`, after the first `inserted` entries, and returns the new number of
/// entries. It gives the entries that `insert_box` would, but four boxes at a time where none covers more than 2 x 2
/// cells.
std::size_t Grid::insert_boxes(std::uint32_t index, std::uint32_t end, std::size_t inserted) {
    using namespace cell_key;
    // Copies can stay in registers.
    const CellLocator locator = locator_;
    const Box* const boxes = boxes_.data();
    Entry* out = entries_.data() + inserted;
    for (; index + 4 <= end; index += 4) {
        const Box* const four = boxes + index;
        const auto [left, top, right, bottom] = transpose(four[0], four[1], four[2], four[3]);
        const Int4 column = locator.columns_or_rows(left), row = locator.columns_or_rows(top);
        // How many more columns and rows than one each box covers.
        const Int4 wide = locator.columns_or_rows(right - 1) - column, tall = locator.columns_or_rows(bottom - 1) - row;

        // Every box has an entry for its top-left cell.
        const Int4 keys = of(column, row), indices = static_cast<std::int32_t>(index) + Int4{0, 1, 2, 3};
        Entry* const corners = out;
        store4(corners, zip_low(keys, indices));
        store4(corners + 2, zip_high(keys, indices));
        out += 4;
        if (true_lanes((wide | tall) > 0) == 0) continue;
        if (true_lanes((wide | tall) > 1) != 0) [[unlikely]] {
            // One of the four is large, so take those entries back and do them the general way.
            out = corners;
            for (unsigned n = 0; n < 4; ++n) out = insert_box(index + n, out);
            continue;
        }
        // A box may also cover the cell to the right, the one below, or those and the one between. An `if` for each
        // would often be mispredicted, so all three entries are written, and `out` moves past only those that are real.
#pragma GCC unroll 4
        for (unsigned n = 0; n < 4; ++n) {
            const CellKey key = corners[n].key;
            *out = {key + next_column + starts_further_left, index + n};
            out += wide[n];
            *out = {key + next_row + starts_further_up, index + n};
            out += tall[n];
            *out = {key + next_column + next_row + starts_further_left + starts_further_up, index + n};
            out += wide[n] & tall[n];
        }
    }
    for (; index < end; ++index) out = insert_box(index, out);
    return static_cast<std::size_t>(out - entries_.data());
}

/// Writes at `out` an entry for each cell that a box covers, in the finest layer where those are few enough. Returns
/// the new end of the entries, which has room after it for four entries for each box to come.
Grid::Entry* Grid::insert_box(std::uint32_t index, Entry* out) {
    using namespace cell_key;
    unsigned layer = 0;
    CellBlock cells = locator_.cells_of(boxes_[index], layer);
    while (cells.count() > most_cells_per_box) cells = locator_.cells_of(boxes_[index], ++layer);
    layer_of_[index] = static_cast<std::uint8_t>(layer);
    layers_used_ = std::max(layers_used_, layer + 1);

    const auto inserted = static_cast<std::size_t>(out - entries_.data());
    grow_to(inserted + cells.count() + 4 * (boxes_.size() - index), entries_);
    out = entries_.data() + inserted;
    for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
        for (std::uint32_t column = cells.left; column <= cells.right; ++column) {
            const CellKey flags =
                (column > cells.left ? starts_further_left : 0) | (row > cells.top ? starts_further_up : 0);
            *out++ = {of(column, row, layer) | flags, index};
        }
    }
    return out;
}

void Grid::group_by_layer() {
    layer_starts_[1] = static_cast<std::uint32_t>(boxes_.size());
    if (layers_used_ == 1) return;
    by_layer_.clear();
    for (unsigned layer = 0; layer < layers_used_; ++layer) {
        for (std::uint32_t index = 0; index < layer_of_.size(); ++index) {
            if (layer_of_[index] == layer) by_layer_.push_back(index);
        }
        layer_starts_[layer + 1] = static_cast<std::uint32_t>(by_layer_.size());
    }
}

// The counting sort: count each slot's entries, add the counts up to find where each slot ends, and drop the entries
// in from there backwards.
void Grid::sort_movers(std::span<const Entry> movers) {
    auto& [table_mask, starts, keys, indices, lefts, tops, rights, bottoms] = movers_;
    const std::size_t count = movers.size();
    const std::uint32_t mask = table_mask = mask_for(count);
    starts.assign(mask + 2, 0);
    for (const Entry entry : movers) ++starts[cell_key::slot(entry.key, mask)];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    grow_to(count + padding_entries, keys, indices, lefts, tops, rights, bottoms);
    for (const auto [key, index] : movers) {
        const std::uint32_t at = --starts[cell_key::slot(key, mask)];
        keys[at] = key;
        indices[at] = index;
    }
    // Each dummy has a cell to itself, in a layer that does not exist, so it pairs with nothing.
    for (std::uint32_t n = 0; n < padding_entries; ++n) {
        keys[count + n] = cell_key::of(n, 0, cell_layers);
        indices[count + n] = 0;
    }

    // Copy the boxes' edges into the sorted order, an array for each edge, so that four neighbours load at once.
    const Box* const boxes = boxes_.data();
    const std::uint32_t* const order = indices.data();
    Fixed *const left = lefts.data(), *const top = tops.data(), *const right = rights.data(),
                 *const bottom = bottoms.data();
    for (std::size_t at = 0; at < count; at += 4) {
        const Boxes4 four =
            transpose(boxes[order[at]], boxes[order[at + 1]], boxes[order[at + 2]], boxes[order[at + 3]]);
        store4(left + at, four.left);
        store4(top + at, four.top);
        store4(right + at, four.right);
        store4(bottom + at, four.bottom);
    }
}

// Links each still entry into its slot's list. Most still boxes are nowhere near a mover, so it also notes the entries
// that share a slot with one, and `pair_stills` tests only those.
void Grid::chain_stills(std::size_t first, std::size_t end) {
    const std::uint32_t mask = stills_.mask = mask_for(end - first);
    stills_.last.assign(mask + 1, ChainedStills::none);
    stills_.near_mover_count = 0;
    if (first == end) return;
    stills_.has_mover.assign(mask + 1, 0);
    grow_to(end, stills_.previous, stills_.near_movers);

    const Entry* const entries = entries_.data();
    std::uint8_t* const has_mover = stills_.has_mover.data();
    for (std::size_t at = 0; at < first; ++at) has_mover[cell_key::slot(entries[at].key, mask)] = 1;

    std::uint32_t* near_mover = stills_.near_movers.data();
    for (std::size_t at = first; at < end; ++at) {
        const std::uint32_t slot = cell_key::slot(entries[at].key, mask), place = static_cast<std::uint32_t>(at);
        stills_.previous[at] = std::exchange(stills_.last[slot], place);
        // Always written, but kept only if the slot has a mover.
        *near_mover = place;
        near_mover += has_mover[slot];
    }
    stills_.near_mover_count = static_cast<std::size_t>(near_mover - stills_.near_movers.data());
}

}  // namespace coop
