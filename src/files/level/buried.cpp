#include "files/level/buried.hpp"

#include "collision/free_space.hpp"

namespace coop {
namespace {

/// In box-against-box tests: a fraction of a second.
constexpr std::int64_t budget = 200'000'000;
constexpr std::int64_t cost_of_sweeping_a_wall = 200;

/// How many walls lie over each place of a horizontal line: a Fenwick tree of the changes at the edges `xs`.
class Depths {
public:
    explicit Depths(std::span<const Box> walls) {
        for (const Box wall : walls) xs_.insert(xs_.end(), {wall.left(), wall.right()});
        std::ranges::sort(xs_);
        xs_.erase(std::unique(xs_.begin(), xs_.end()), xs_.end());
        sums_.resize(xs_.size() + 1);
    }

    void add(Box wall, int change) {
        add_from(wall.left(), change);
        add_from(wall.right(), -change);
    }

    int at(Fixed x) const {
        int depth = 0;
        for (std::size_t n = edges_up_to(x); n > 0; n -= n & -n) depth += sums_[n];
        return depth;
    }

private:
    std::size_t edges_up_to(Fixed x) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(xs_, x) - xs_.begin());
    }
    void add_from(Fixed x, int change) {
        for (std::size_t n = edges_up_to(x); n < sums_.size(); n += n & -n) sums_[n] += change;
    }

    std::vector<Fixed> xs_;
    std::vector<int> sums_;
};

/// The boxes whose centre and four corners all lie in walls. One sweep down the level finds them in n log n time, even
/// among walls so long or so piled up that a grid would hold them all in one cell.
std::vector<std::size_t> find_suspects(std::span<const Box> boxes, std::span<const Box> walls) {
    struct Stop {
        Fixed y;
        int change;  ///< 1 where a wall begins, -1 where it ends, 0 for a point of a box.
        Fixed x;
        std::uint32_t index;
    };
    constexpr int points_per_box = 5;
    std::vector<Stop> stops;
    stops.reserve(2 * walls.size() + points_per_box * boxes.size());
    for (std::uint32_t n = 0; n < walls.size(); ++n) {
        stops.insert(stops.end(), {{walls[n].top(), 1, 0, n}, {walls[n].bottom(), -1, 0, n}});
    }
    for (std::uint32_t n = 0; n < boxes.size(); ++n) {
        const Vec first = boxes[n].corner(), last = first + boxes[n].size() - Vec{1, 1};
        for (const Vec point : {boxes[n].centre(), first, last, Vec{first.x, last.y}, Vec{last.x, first.y}}) {
            stops.push_back({point.y, 0, point.x, n});
        }
    }
    std::ranges::sort(stops, {}, [](const Stop& stop) { return std::pair{stop.y, stop.change == 0}; });

    Depths depths(walls);
    std::vector<int> points_covered(boxes.size());
    std::vector<std::size_t> suspects;
    for (const Stop& stop : stops) {
        if (stop.change != 0) {
            depths.add(walls[stop.index], stop.change);
        } else if (depths.at(stop.x) > 0 && ++points_covered[stop.index] == points_per_box) {
            suspects.push_back(stop.index);
        }
    }
    std::ranges::sort(suspects);
    return suspects;
}

bool is_covered(Box box, std::span<const Box> walls, std::int64_t& spent) {
    std::vector<Box> near;
    for (const Box wall : walls) {
        ++spent;
        if (contains(wall, box)) return true;
        if (overlaps(wall, box)) near.push_back(wall);
    }
    spent += cost_of_sweeping_a_wall * std::ssize(near);
    return find_free_space(box, near, 0).has_value();
}

}  // namespace

std::vector<std::size_t> find_buried(std::span<const Box> boxes, std::span<const Box> walls) {
    std::vector<std::size_t> buried;
    if (boxes.empty() || walls.empty()) return buried;
    std::int64_t spent = 0;
    for (const std::size_t index : find_suspects(boxes, walls)) {
        if (is_covered(boxes[index], walls, spent)) buried.push_back(index);
        if (spent > budget) break;
    }
    return buried;
}

}  // namespace coop
