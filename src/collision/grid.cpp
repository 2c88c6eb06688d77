#include "collision/grid.hpp"

#include <bit>
#include <numeric>

namespace coop {
namespace {

constexpr std::uint64_t most_cells_per_box = 48;
constexpr unsigned shift_per_layer = 3;
/// With less, the largest boxes would cover too many cells even in the coarsest layer.
constexpr Fixed smallest_cell = 4;

/// Everything that `pairs` holds comes through here.
void keep(std::uint32_t a, std::uint32_t b, std::vector<Pair>& pairs) {
    pairs.push_back({std::min(a, b), std::max(a, b)});
}

}  // namespace

std::uint64_t all_pairs(std::span<const Box> boxes, std::size_t movers, std::vector<Pair>& pairs) {
    pairs.clear();
    std::uint64_t checks = 0;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            ++checks;
            if (overlaps(boxes[a], boxes[b]) && a < movers) keep(a, b, pairs);
        }
    }
    return checks;
}

void Grid::rebuild(std::span<const Box> boxes, std::size_t movers, Fixed cell) {
    boxes_.assign(boxes.begin(), boxes.end());
    movers_ = movers;
    choose_cell(cell);
    for (unsigned n = 0; n < layers_.size(); ++n) {
        layers_[n].shift = n * shift_per_layer;
        layers_[n].members.clear();
    }
    for (std::uint32_t index = 0; index < boxes.size(); ++index) {
        auto* layer = layers_.begin();
        while (cells_of(boxes[index], layer->shift).count() > most_cells_per_box) ++layer;
        layer->members.push_back(index);
    }
    for (Layer& layer : layers_) fill(layer);
}

void Grid::choose_cell(Fixed wanted) {
    cell_ = std::max(wanted, smallest_cell);
    bias_ = (1 << 30) / cell_ * cell_;
}

void Grid::fill(Layer& layer) const {
    if (layer.members.empty()) return;
    std::uint64_t total = 0;
    for (const std::uint32_t index : layer.members) total += cells_of(boxes_[index], layer.shift).count();
    // Sized by the boxes rather than by the cells that they cover now, so that moving about allocates nothing.
    const std::size_t room = std::max<std::size_t>(total, 4 * layer.members.size());
    const auto slots = static_cast<std::uint32_t>(std::bit_ceil(room));
    layer.mask = slots - 1;
    layer.stride = static_cast<std::uint32_t>(std::uint64_t{slots} * 40503 >> 16) | 1;
    layer.starts.assign(slots + 1, 0);
    layer.entries.resize(slots);
    layer.entry_cells.resize(slots);

    const auto each_cell = [&](std::uint32_t index, auto&& visit) {
        const Cells cells = cells_of(boxes_[index], layer.shift);
        for (std::uint32_t row = cells.top; row <= cells.bottom; ++row) {
            for (std::uint32_t column = cells.left; column <= cells.right; ++column) visit(column, row);
        }
    };
    for (const std::uint32_t index : layer.members) {
        each_cell(index, [&](auto column, auto row) { ++layer.starts[layer.slot(column, row)]; });
    }
    std::partial_sum(layer.starts.begin(), layer.starts.end(), layer.starts.begin());
    // Filling each slot from its end, last box first, leaves its movers at the front.
    for (auto index = layer.members.rbegin(); index != layer.members.rend(); ++index) {
        each_cell(*index, [&](auto column, auto row) {
            const std::uint32_t at = --layer.starts[layer.slot(column, row)];
            layer.entries[at] = {boxes_[*index], *index};
            layer.entry_cells[at] = cell_key(column, row);
        });
    }
}

std::uint64_t Grid::find_pairs(std::vector<Pair>& pairs) const {
    pairs.clear();
    std::uint64_t checks = 0;
    for (const auto* fine = layers_.begin(); fine != layers_.end(); ++fine) {
        if (fine->members.empty()) continue;
        checks += pairs_within(*fine, pairs);
        for (const auto* coarse = fine + 1; coarse != layers_.end(); ++coarse) {
            if (!coarse->members.empty()) checks += pairs_between(*fine, *coarse, pairs);
        }
    }
    return checks;
}

void Grid::each_test(const std::function<void(Pair)>& visit) const {
    const auto offer = [&](std::uint32_t a, std::uint32_t b) { visit({std::min(a, b), std::max(a, b)}); };
    for (const auto* fine = layers_.begin(); fine != layers_.end(); ++fine) {
        if (fine->members.empty()) continue;
        for (std::uint32_t slot = 0; slot <= fine->mask; ++slot) {
            const std::uint32_t end = fine->starts[slot + 1];
            for (std::uint32_t i = fine->starts[slot]; i < end && fine->entries[i].index < movers_; ++i) {
                for (std::uint32_t j = i + 1; j < end; ++j) {
                    if (fine->entry_cells[i] == fine->entry_cells[j])
                        offer(fine->entries[i].index, fine->entries[j].index);
                }
            }
        }
        for (const auto* coarse = fine + 1; coarse != layers_.end(); ++coarse) {
            if (coarse->members.empty()) continue;
            for (const std::uint32_t a : fine->members) {
                if (a >= movers_ && coarse->members.front() >= movers_) break;
                search(
                    *coarse, boxes_[a], [](std::uint32_t) {}, [&](std::uint32_t b) { offer(a, b); });
            }
        }
    }
}

std::uint64_t Grid::pairs_within(const Layer& layer, std::vector<Pair>& pairs) const {
    std::uint64_t checks = 0;
    for (std::uint32_t slot = 0; slot <= layer.mask; ++slot) {
        const std::uint32_t end = layer.starts[slot + 1];
        for (std::uint32_t i = layer.starts[slot]; i < end && layer.entries[i].index < movers_; ++i) {
            for (std::uint32_t j = i + 1; j < end; ++j) {
                if (layer.entry_cells[i] != layer.entry_cells[j]) continue;
                const Entry &a = layer.entries[i], &b = layer.entries[j];
                ++checks;
                if (overlaps(a.box, b.box) && owner(a.box, b.box, layer.shift) == layer.entry_cells[i]) {
                    keep(a.index, b.index, pairs);
                }
            }
        }
    }
    return checks;
}

std::uint64_t Grid::pairs_between(const Layer& fine, const Layer& coarse, std::vector<Pair>& pairs) const {
    const bool coarse_moves = coarse.members.front() < movers_;
    std::uint64_t checks = 0;
    for (const std::uint32_t a : fine.members) {
        if (a >= movers_ && !coarse_moves) break;
        checks += search(coarse, boxes_[a], [&](std::uint32_t b) {
            if (std::min(a, b) < movers_) keep(a, b, pairs);
        });
    }
    return checks;
}

}  // namespace coop
