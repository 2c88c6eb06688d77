// Finding the pairs in a filled grid.
#include <bit>

#include "collision/grid.hpp"

namespace coop {
namespace {

constexpr Pair in_order(std::uint32_t a, std::uint32_t b) { return {std::min(a, b), std::max(a, b)}; }

/// How many bits are set in each number of four bits.
constexpr std::array<std::uint8_t, 16> bits_set{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

/// Box `index` overlaps `others[n]` for each bit n that is set in `found`.
struct Finds {
    const std::uint32_t* others;
    std::uint32_t index;
    unsigned found;
};

void append_pairs(std::span<const Finds> batch, std::vector<Pair>& pairs) {
    for (auto [others, index, found] : batch) {
        for (; found != 0; found &= found - 1) pairs.emplace_back() = {index, others[std::countr_zero(found)]};
    }
}

}  // namespace

std::uint64_t all_pairs(std::span<const Box> boxes, std::size_t movers, std::vector<Pair>& pairs) {
    pairs.clear();
    std::uint64_t checks = 0;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            ++checks;
            if (overlaps(boxes[a], boxes[b]) && a < movers) pairs.push_back({a, b});
        }
    }
    return checks;
}

/// Tests each mover's entry against the rest of its slot, calling `tested(index, four_indices, results)`.
template <class Tested>
void Grid::test_within_cells(Tested&& tested) const {
    if (starts_.empty()) return;
    // Copies can stay in registers.
    const CellKey* const keys = keys_.data();
    const std::uint32_t *const indices = indices_.data(), *const starts = starts_.data();
    const PackedBox* const boxes = entry_boxes_.data();
    const std::size_t movers = movers_, entries = starts_.back();
    const std::uint32_t mask = mask_;
    for (std::size_t mine = 0; mine < entries; ++mine) {
        const std::uint32_t index = indices[mine];
        if (index >= movers) continue;
        const CellKey key = keys[mine];
        const std::size_t end = starts[slot_of(key, mask) + 1];
        std::size_t next = mine + 1;
        // Testing even when nothing is left in the slot is quicker than a branch that goes either way at random.
        do {
            tested(index, indices + next, test_four(key, boxes[mine], keys + next, boxes + next));
            next += 4;
        } while (next < end);
    }
}

/// Whether it is less work for the large boxes to search the fine layer than the other way round.
bool Grid::cheaper_from_above(unsigned fine, unsigned coarse, std::size_t searches_from_below) const {
    std::uint64_t cells = 0;
    for (const std::uint32_t index : members_of(coarse)) {
        cells += ruler_.cells_of(unpacked(boxes_[index]), fine).count();
        if (cells >= searches_from_below) return false;
    }
    return true;
}

/// Tests boxes of different layers against each other, calling `tested(pair, found)`.
template <class Tested>
void Grid::test_between_layers(Tested&& tested) const {
    // Still boxes need only look if there is a mover to find.
    const auto searchers = [&](unsigned layer, unsigned searched) {
        const std::span<const std::uint32_t> members = members_of(layer);
        if (members_of(searched).front() < movers_) return members;
        return members.first(static_cast<std::size_t>(std::ranges::lower_bound(members, movers_) - members.begin()));
    };
    for (unsigned coarse = 1; coarse < layers_used_; ++coarse) {
        for (unsigned fine = 0; fine < coarse; ++fine) {
            if (members_of(fine).empty() || members_of(coarse).empty()) continue;
            const bool from_coarse = cheaper_from_above(fine, coarse, searchers(fine, coarse).size());
            const unsigned from = from_coarse ? coarse : fine, to = from_coarse ? fine : coarse;
            for (const std::uint32_t a : searchers(from, to)) {
                search(to, unpacked(boxes_[a]),
                       [&](std::uint32_t b, bool found) { tested(in_order(a, b), found && std::min(a, b) < movers_); });
            }
        }
    }
}

std::uint64_t Grid::find_pairs(std::vector<Pair>& pairs) const {
    pairs.clear();
    std::uint64_t checks = 0;
    std::array<Finds, 128> batch;
    Finds* out = batch.data();
    test_within_cells([&](std::uint32_t index, const std::uint32_t* others, FourTests results) {
        checks += bits_set[results.tested];
        // Again there is no guessing: the result is always written, and kept only if something was found.
        *out = {others, index, results.found};
        out += results.found != 0 ? 1 : 0;
        if (out == batch.data() + batch.size()) [[unlikely]] {
            append_pairs(batch, pairs);
            out = batch.data();
        }
    });
    append_pairs({batch.data(), out}, pairs);

    test_between_layers([&](Pair pair, bool found) {
        ++checks;
        if (found) pairs.push_back(pair);
    });
    return checks;
}

void Grid::each_test(const std::function<void(Pair)>& visit) const {
    test_within_cells([&](std::uint32_t index, const std::uint32_t* others, FourTests results) {
        for (unsigned n = 0; n < 4; ++n) {
            if ((results.tested >> n & 1) != 0) visit({index, others[n]});
        }
    });
    test_between_layers([&](Pair pair, bool) { visit(pair); });
}

}  // namespace coop
