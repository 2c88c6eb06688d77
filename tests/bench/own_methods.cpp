// The game's grid, and the methods that need no library.
#include <unordered_map>

#include "bench/contenders.hpp"

namespace coop::bench {
namespace {

class GameGrid : public Finder {
public:
    GameGrid(std::size_t movers, Fixed cell) : movers_(movers), cell_(cell) {}
    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        grid_.rebuild(boxes, movers_, cell_);
        grid_.find_pairs(pairs);
    }

private:
    std::size_t movers_;
    Fixed cell_;
    Grid grid_;
};

/// Every mover against every later box.
class AllPairs : public Finder {
public:
    explicit AllPairs(std::size_t movers) : movers_(movers) {}
    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        for (std::uint32_t a = 0; a < movers_; ++a) {
            for (std::uint32_t b = a + 1; b < boxes.size(); ++b) {
                if (overlaps(boxes[a], boxes[b])) pairs.push_back({a, b});
            }
        }
    }

private:
    std::size_t movers_;
};

/// Keeps the boxes in order of their left edges, mending last tick's order by insertion. Still boxes are sorted once,
/// in a list of their own.
class SortAndSweep : public Finder {
public:
    explicit SortAndSweep(const Scene& scene) {
        for (std::uint32_t n = 0; n < scene.boxes.size(); ++n)
            (n < scene.movers ? movers_ : still_).push_back(item(scene.boxes[n], n));
        for (auto* list : {&movers_, &still_}) {
            std::ranges::sort(*list, {}, &Item::left);
            list->push_back({.left = beyond});
        }
    }

    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        for (std::size_t n = 0; n + 1 < movers_.size(); ++n) {
            const Item moved = item(boxes[movers_[n].index], movers_[n].index);
            std::size_t at = n;
            for (; at > 0 && movers_[at - 1].left > moved.left; --at) movers_[at] = movers_[at - 1];
            movers_[at] = moved;
        }
        const Item* still = still_.data();
        for (const Item* mover = movers_.data(); mover->left != beyond; ++mover) {
            for (; still->left < mover->left; ++still) sweep(*still, mover, pairs);
            sweep(*mover, mover + 1, pairs);
            sweep(*mover, still, pairs);
        }
    }

private:
    static constexpr Fixed beyond = INT32_MAX;
    struct Item {
        Fixed left, right, top, bottom;
        std::uint32_t index;
    };
    static Item item(Box box, std::uint32_t index) { return {box.left(), box.right(), box.top(), box.bottom(), index}; }

    static void sweep(Item a, const Item* b, std::vector<Pair>& pairs) {
        for (; b->left < a.right; ++b) {
            // Both differences are negative in an overlap. One branch that is seldom taken beats two that often are.
            if (((a.top - b->bottom) & (b->top - a.bottom)) < 0) pairs.push_back(pair_of(a.index, b->index));
        }
    }

    std::vector<Item> movers_, still_;
};

/// A hash map from cells to lists. A box is in one cell and looks in nine, so a cell is as large as the largest box.
class HashMapGrid : public Finder {
public:
    HashMapGrid(std::size_t movers, Fixed cell) : movers_(movers), cell_(cell) {}
    void find(std::span<const Box> boxes, std::vector<Pair>& pairs) override {
        // Keeping the lists saves allocating them again, until too many are for cells long since left.
        if (cells_.size() > 4 * boxes.size()) cells_.clear();
        for (auto& [key, list] : cells_) list.clear();
        for (std::uint32_t n = 0; n < boxes.size(); ++n) cells_[key(boxes[n], 0, 0)].push_back(n);
        for (std::uint32_t a = 0; a < movers_; ++a) {
            for (int near = 0; near < 9; ++near) {
                const auto cell = cells_.find(key(boxes[a], near % 3 - 1, near / 3 - 1));
                if (cell == cells_.end()) continue;
                for (const std::uint32_t b : cell->second) {
                    if (a < b && overlaps(boxes[a], boxes[b])) pairs.push_back({a, b});
                }
            }
        }
    }

private:
    std::int64_t key(Box box, int right, int down) const {
        return std::int64_t{box.y / cell_ + down} * 1'000'003 + box.x / cell_ + right;
    }

    std::size_t movers_;
    Fixed cell_;
    std::unordered_map<std::int64_t, std::vector<std::uint32_t>> cells_;
};

}  // namespace

void add_own_methods(const Scene& scene, std::vector<Contender>& contenders) {
    const auto named = [](Fixed cell) { return "cell " + std::to_string(cell / pixel); };
    const Fixed size = usual_size(scene) * pixel;
    for (const Fixed cell : {2 * size, 3 * size, 4 * size, Level{}.cell})
        contenders.push_back({"coincoop", named(cell), std::make_unique<GameGrid>(scene.movers, cell)});
    contenders.push_back({"sweep", "", std::make_unique<SortAndSweep>(scene)});
    const Fixed largest = std::max(size, std::ranges::max(scene.boxes, {}, &Box::w).w);
    for (const Fixed cell : {largest, 2 * largest})
        contenders.push_back({"hash-map", named(cell), std::make_unique<HashMapGrid>(scene.movers, cell)});
    if (scene.boxes.size() <= 10'000) contenders.push_back({"all-pairs", "", std::make_unique<AllPairs>(scene.movers)});
}

}  // namespace coop::bench
