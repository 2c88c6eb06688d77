#include "levels/buried.hpp"

#include "collision/free_space.hpp"
#include "collision/grid.hpp"

namespace coop {
namespace {

/// In box-against-box tests: a fraction of a second.
constexpr std::uint64_t budget = 100'000'000;
/// What `find_free_space` spends on each wall, in the same unit.
constexpr std::uint64_t cost_of_cutting_round_a_wall = 100;

bool is_covered(Box box, const Grid& grid, std::span<const Box> walls, std::uint64_t& spent) {
    // Most boxes are settled at their centre: it is in the open, or in a wall that holds the whole box.
    bool centre_covered = false, covered = false;
    spent += grid.query({box.centre().x, box.centre().y, 1, 1}, [&](std::uint32_t index) {
        centre_covered = true;
        covered |= contains(walls[index], box);
    });
    if (covered || !centre_covered) return covered;

    std::vector<Box> near;
    spent += grid.query(box, [&](std::uint32_t index) { near.push_back(walls[index]); });
    spent += cost_of_cutting_round_a_wall * near.size();
    return find_free_space(box, near, 0).has_value();
}

}  // namespace

std::vector<std::size_t> find_buried(std::span<const Box> boxes, std::span<const Box> walls) {
    std::vector<std::size_t> buried;
    if (boxes.empty() || walls.empty()) return buried;
    const Grid grid(walls);
    std::uint64_t spent = 0;
    for (std::size_t index = 0; index < boxes.size() && spent <= budget; ++index) {
        if (is_covered(boxes[index], grid, walls, spent)) buried.push_back(index);
    }
    return buried;
}

}  // namespace coop
