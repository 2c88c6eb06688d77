// Filling the grid. Finding pairs in it is in pairs.cpp.
#include "collision/grid.hpp"

#include <bit>
#include <numeric>
#include <ranges>

namespace coop {
namespace {

constexpr std::size_t most_cells_per_box = 48;
/// With less, the largest boxes would cover too many cells even in the coarsest layer.
constexpr Fixed smallest_cell = 4;
/// Entries are tested four at a time, so this many blank ones follow the last.
constexpr std::size_t blank_entries = 5;

/// Whether `test` holds for most boxes, going by a sample.
template <class Test>
bool holds_for_most(std::span<const Box> boxes, Test test) {
    int votes = 0;
    for (std::size_t n = 0; n < boxes.size(); n += boxes.size() / 16 + 1) votes += test(boxes[n]) ? 1 : -2;
    return votes > 0;
}

/// Tiny cells give each box a great many entries, and huge ones put a whole crowd in one cell.
Fixed choose_cell(std::span<const Box> boxes, Fixed wanted) {
    constexpr std::size_t crowd = 2000;
    Fixed cell = std::max(wanted, smallest_cell);
    const auto dwarfs_the_cell = [&](Box box) { return std::min(box.w, box.h) / 3 > cell; };
    const auto is_lost_in_the_cell = [&](Box box) { return std::max({box.w, box.h, smallest_cell}) < cell / 12; };
    while (boxes.size() > crowd && holds_for_most(boxes, is_lost_in_the_cell)) cell /= 2;
    while (cell < px(100'000) && holds_for_most(boxes, dwarfs_the_cell)) cell *= 2;
    return cell;
}

/// Makes `list` at least `size` long. It never shrinks, so that the next rebuild finds it ready.
template <class Item>
void grow_to(std::vector<Item>& list, std::size_t size) {
    if (list.size() < size) list.resize(size);
}

}  // namespace

Grid::Ruler::Ruler(Fixed size)
    : cell(size),
      bias((1 << 30) / size * size),
      shift(31 + static_cast<unsigned>(std::bit_width(static_cast<std::uint32_t>(size)))),
      reciprocal((std::uint64_t{1} << shift) / static_cast<std::uint64_t>(size) + 1) {}

void Grid::rebuild(std::span<const Box> boxes, std::size_t movers, Fixed cell) {
    ruler_ = Ruler(choose_cell(boxes, cell));
    movers_ = movers;
    make_room(boxes.size());
    const std::size_t entries = list_entries(boxes);
    group_by_layer();
    sort_entries(entries);
}

// Room for four entries a box, and for some movers to speed up and some eggs to be thrown, so that play allocates
// nothing. Memory that is reserved but never used costs next to nothing.
void Grid::make_room(std::size_t boxes) {
    if (boxes > boxes_.capacity()) {
        const std::size_t spare = movers_ > 0 ? 256 : 0;
        const auto reserve = [](std::size_t size, auto&... lists) { (lists.reserve(size), ...); };
        const std::size_t entries = 4 * boxes + most_cells_per_box * (spare + 1);
        reserve(boxes + spare, boxes_, layer_of_, members_);
        reserve(entries, unsorted_, keys_, indices_, entry_boxes_);
        reserve(entries + 1, starts_);
    }
    boxes_.resize(boxes);
    members_.resize(boxes);
    layer_of_.assign(boxes, 0);
    grow_to(unsorted_, 4 * boxes);
}

// Most boxes cover one, two or four cells, and which it is cannot be guessed. So all four entries are always written,
// and the end of the list only moves past those that are real.
std::size_t Grid::list_entries(std::span<const Box> boxes) {
    const Ruler ruler = ruler_;  // A copy can stay in registers.
    PackedBox* const kept = boxes_.data();
    std::uint32_t* const members = members_.data();
    Entry* out = unsorted_.data();
    layers_used_ = 1;
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        const Box box = boxes[index];
        kept[index] = packed(box);
        members[index] = index;
        const Cells cells = ruler.cells_of(box, 0);
        const std::uint32_t wide = cells.right - cells.left, tall = cells.bottom - cells.top;
        if ((wide | tall) > 1) [[unlikely]] {
            out = list_large(box, index, out);
            continue;
        }
        const CellKey key = key_of(cells.left, cells.top, 0);
        *out++ = {key, index};
        *out = {key + next_column + from_the_left, index};
        out += wide;
        *out = {key + next_row + from_above, index};
        out += tall;
        *out = {key + next_column + next_row + from_the_left + from_above, index};
        out += wide & tall;
    }
    return static_cast<std::size_t>(out - unsorted_.data());
}

/// Lists a box of any size at `out`, and returns the new end of the list, with room after it for four entries for each
/// box to come.
Grid::Entry* Grid::list_large(Box box, std::uint32_t index, Entry* out) {
    unsigned layer = 0;
    Cells cells = ruler_.cells_of(box, layer);
    while (cells.count() > most_cells_per_box) cells = ruler_.cells_of(box, ++layer);
    layer_of_[index] = static_cast<std::uint8_t>(layer);
    layers_used_ = std::max(layers_used_, layer + 1);

    const auto listed = static_cast<std::size_t>(out - unsorted_.data());
    grow_to(unsorted_, listed + cells.count() + 4 * (boxes_.size() - index));
    out = unsorted_.data() + listed;
    for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
        for (std::uint32_t column = cells.left; column <= cells.right; ++column) {
            const CellKey from = (column > cells.left ? from_the_left : 0) | (row > cells.top ? from_above : 0);
            *out++ = {key_of(column, row, layer) | from, index};
        }
    }
    return out;
}

void Grid::group_by_layer() {
    layer_starts_[1] = static_cast<std::uint32_t>(members_.size());
    if (layers_used_ == 1) return;  // They were listed in order.
    auto out = members_.begin();
    for (unsigned layer = 0; layer < layers_used_; ++layer) {
        for (std::uint32_t index = 0; index < layer_of_.size(); ++index) {
            if (layer_of_[index] == layer) *out++ = index;
        }
        layer_starts_[layer + 1] = static_cast<std::uint32_t>(out - members_.begin());
    }
}

// The counting sort: count each slot's entries, add the counts up to find where each slot ends, and drop the entries
// in.
void Grid::sort_entries(std::size_t count) {
    const std::span<const Entry> entries(unsorted_.data(), count);
    const auto mask = mask_ = static_cast<std::uint32_t>(std::bit_ceil(count / 2) - 1);
    starts_.assign(mask + 2, 0);
    for (const Entry entry : entries) ++starts_[slot_of(entry.key, mask)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    grow_to(keys_, count + blank_entries);
    grow_to(indices_, count + blank_entries);
    grow_to(entry_boxes_, count + blank_entries);
    // Filling each slot from its end, last box first, leaves its movers at the front.
    for (const auto [key, index] : entries | std::views::reverse) {
        const std::uint32_t at = --starts_[slot_of(key, mask)];
        keys_[at] = key;
        indices_[at] = index;
    }
    for (std::size_t at = 0; at < count; ++at) entry_boxes_[at] = boxes_[indices_[at]];
    // A layer that does not exist, so that they are in no box's cell.
    std::fill_n(keys_.begin() + std::ssize(entries), blank_entries, key_of(0, 0, layer_count));
}

}  // namespace coop
