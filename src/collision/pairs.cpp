// Finding the pairs in the fast grid, once it is filled: start at `Grid::find_pairs`.
#include <bit>

#include "collision/grid.hpp"

namespace coop {
namespace {

constexpr Pair in_order(std::uint32_t a, std::uint32_t b) { return {std::min(a, b), std::max(a, b)}; }

struct Entries4 {
    Int4 keys;
    Boxes4 boxes;
};

/// Reads the sorted movers four at a time. It copies their arrays' addresses, so that those can stay in registers.
auto four_at_a_time(const auto& movers) {
    return [keys = movers.keys.data(), lefts = movers.lefts.data(), tops = movers.tops.data(),
            rights = movers.rights.data(), bottoms = movers.bottoms.data()](std::size_t at) {
        return Entries4{load4(keys + at),
                        {load4(lefts + at), load4(tops + at), load4(rights + at), load4(bottoms + at)}};
    };
}

/// Tests four entries against four others, lane by lane. Returns a bit for each lane that reports a pair, and counts in
/// `checks` the lanes whose two entries are in the same cell.
///
/// This is why a pair is reported once. The top-left corner of two boxes' overlap is at the later of their left edges
/// and the later of their tops, so it lies in the first column and the first row that they share. If both boxes start
/// further left than this cell, they also share the column before it, and the corner is not here. Likewise if both
/// start further up. That leaves exactly one of their shared cells: the one where their entries have no flag in common.
inline unsigned test_four(const Entries4& a, const Entries4& b, Int4& checks) {
    constexpr auto cell_bits = static_cast<std::int32_t>(cell_key::without_flags);
    const Int4 cell = a.keys & cell_bits;
    checks -= (b.keys & cell_bits) == cell;  // True is -1.
    // Keep b's cell, and only those of b's flags that a has too. That equals a's bare cell if the cells are the same
    // and no flag is shared.
    const Int4 holds_corner = (b.keys & (a.keys | cell_bits)) == cell;
    return true_lanes(holds_corner & overlaps(a.boxes, b.boxes));
}

unsigned total(Int4 counts) { return static_cast<unsigned>(counts[0] + counts[1] + counts[2] + counts[3]); }

/// Collects the results of tests without an `if`. The processor cannot predict which tests find a pair, and a
/// mispredicted branch costs more than a test. So every result is written, and the next overwrites it if it was empty.
class ResultBatch {
public:
    static constexpr std::size_t capacity = 256;

    void add(std::size_t mine, std::size_t theirs, unsigned found) {
        results_[size_] = {static_cast<std::uint32_t>(mine), static_cast<std::uint32_t>(theirs), found};
        size_ += found != 0 ? 1 : 0;
    }
    /// Appends `pair_at(mine, theirs, n)` for each bit n that is set in a result.
    void append_to(std::vector<Pair>& pairs, auto pair_at) const {
        for (auto [mine, theirs, found] : std::span(results_).first(size_)) {
            do {
                pairs.emplace_back() = pair_at(mine, theirs, static_cast<unsigned>(std::countr_zero(found)));
            } while ((found &= found - 1) != 0);
        }
    }

private:
    struct Result {
        std::uint32_t mine, theirs;  ///< Where the two sides of the tests begin.
        std::uint32_t found;         ///< A bit for each test that found a pair.
    };
    std::array<Result, capacity> results_;
    std::size_t size_ = 0;
};

}  // namespace

std::uint64_t all_pairs(std::span<const Box> boxes, std::size_t movers, std::vector<Pair>& pairs, std::size_t most) {
    pairs.clear();
    std::uint64_t checks = 0;
    for (std::uint32_t a = 0; a < boxes.size() && pairs.size() <= most; ++a) {
        for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
            ++checks;
            if (overlaps(boxes[a], boxes[b]) && a < movers) pairs.push_back({a, b});
        }
    }
    return checks;
}

// Each mover's entry is tested against the later ones in its slot. Four entries go together: each is tested against the
// entry one place on, then two places on, and so on until all four have passed the ends of their slots.
std::uint64_t Grid::pair_movers(std::vector<Pair>& pairs, std::size_t most) const {
    const auto four_at = four_at_a_time(movers_);
    const std::size_t count = movers_.starts.back();
    const auto slot_bits = static_cast<std::int32_t>(movers_.mask << cell_key::number_shift);
    std::uint64_t checks = 0;
    for (std::size_t first = 0, next = 1; first < count && pairs.size() <= most;) {
        ResultBatch batch;
        Int4 tested{};
        for (std::size_t round = 0; round < ResultBatch::capacity && first < count; ++round) {
            const Entries4 mine = four_at(first);
            // Testing a few too many is quicker than a branch that goes either way at random.
            unsigned found = 0;
#pragma GCC unroll 4
            for (unsigned n = 0; n < 4; ++n) found |= test_four(mine, four_at(next + n), tested) << 4 * n;
            batch.add(first, next, found);
            next += 4;
            const Int4 same_slot = ((four_at(next).keys ^ mine.keys) & slot_bits) == 0;
            if (true_lanes(same_slot) == 0 || next >= count) {
                first += 4;
                next = first + 1;
            }
        }
        checks += total(tested);
        batch.append_to(pairs, [&](std::size_t mine, std::size_t theirs, unsigned bit) {
            // Bit 4n + lane stands for entry `mine + lane` against entry `theirs + n + lane`.
            return in_order(movers_.indices[mine + bit % 4], movers_.indices[theirs + bit / 4 + bit % 4]);
        });
    }
    return checks;
}

// Each still box's entry is tested against the movers in its slot, four at a time.
std::uint64_t Grid::pair_stills(std::vector<Pair>& pairs, std::size_t most) const {
    const auto four_at = four_at_a_time(movers_);
    std::uint64_t checks = 0;
    // Copies can stay in registers.
    const Entry* const entries = entries_.data();
    const Box* const boxes = boxes_.data();
    const std::uint32_t *const starts = movers_.starts.data(), mask = movers_.mask;
    const std::uint32_t *todo = stills_.near_movers.data(), *const end = todo + stills_.near_mover_count;
    // `done` counts the movers that the still entry at `todo` has been tested against so far.
    for (std::size_t done = 0; todo < end && pairs.size() <= most;) {
        ResultBatch batch;
        Int4 tested{};
        for (std::size_t round = 0; round < ResultBatch::capacity && todo < end; ++round) {
            const auto [key, index] = entries[*todo];
            const Entries4 still{broadcast(static_cast<std::int32_t>(key)), broadcast(boxes[index])};
            const std::uint32_t slot = cell_key::slot(key, mask);
            const std::size_t next = starts[slot] + done;
            batch.add(index, next, test_four(still, four_at(next), tested));
            if (next + 4 < starts[slot + 1]) [[unlikely]] {
                done += 4;
                continue;
            }
            ++todo;
            done = 0;
        }
        checks += total(tested);
        batch.append_to(pairs, [&](std::uint32_t still, std::size_t theirs, unsigned bit) {
            return Pair{movers_.indices[theirs + bit], still};
        });
    }
    return checks;
}

/// Whether it is less work for the large boxes to search the fine layer than the other way round.
bool Grid::cheaper_from_coarse(unsigned fine, unsigned coarse, std::size_t searches_from_fine) const {
    std::uint64_t cells = 0;
    for (const std::uint32_t index : boxes_in_layer(coarse)) {
        cells += locator_.cells_of(boxes_[index], fine).count();
        if (cells >= searches_from_fine) return false;
    }
    return true;
}

/// Tests boxes of different layers against each other, calling `tested(pair, found)` until `enough()`. Of any two
/// layers, only one searches the other, so these pairs too are found once.
template <class Tested, class Enough>
void Grid::test_between_layers(Tested&& tested, Enough&& enough) const {
    // The boxes of `layer` that must search `searched`: all if that has a mover, and otherwise only the movers.
    const auto searchers = [&](unsigned layer, unsigned searched) {
        const std::span<const std::uint32_t> members = boxes_in_layer(layer);
        if (boxes_in_layer(searched).front() < mover_count_) return members;
        return members.first(
            static_cast<std::size_t>(std::ranges::lower_bound(members, mover_count_) - members.begin()));
    };
    for (unsigned coarse = 1; coarse < layers_used_; ++coarse) {
        for (unsigned fine = 0; fine < coarse; ++fine) {
            if (boxes_in_layer(fine).empty() || boxes_in_layer(coarse).empty()) continue;
            const bool from_coarse = cheaper_from_coarse(fine, coarse, searchers(fine, coarse).size());
            const unsigned from = from_coarse ? coarse : fine, to = from_coarse ? fine : coarse;
            for (const std::uint32_t a : searchers(from, to)) {
                if (enough()) return;
                search(to, boxes_[a], [&](std::uint32_t b, bool found) {
                    tested(in_order(a, b), found && std::min(a, b) < mover_count_);
                });
            }
        }
    }
}

std::uint64_t Grid::find_pairs(std::vector<Pair>& pairs, std::size_t most) const {
    pairs.clear();
    if (mover_count_ == 0) return 0;
    std::uint64_t checks = pair_movers(pairs, most);
    checks += pair_stills(pairs, most);
    test_between_layers(
        [&](Pair pair, bool found) {
            ++checks;
            if (found) pairs.push_back(pair);
        },
        [&] { return pairs.size() > most; });
    return checks;
}

// The same tests as `pair_movers` and `pair_stills` make, written plainly.
void Grid::each_test(const std::function<void(Pair)>& visit) const {
    if (mover_count_ == 0) return;
    for (const Entry mover : std::span(entries_).first(movers_.starts.back())) {
        each_in_cell(mover.key & cell_key::without_flags, [&](std::uint32_t other) {
            if (mover.index < other) visit({mover.index, other});
        });
    }
    test_between_layers([&](Pair pair, bool) { visit(pair); }, [] { return false; });
}

}  // namespace coop
