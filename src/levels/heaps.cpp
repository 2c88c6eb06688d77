#include "levels/heaps.hpp"

#include "collision/grid.hpp"

namespace coop {
namespace {

/// What each thing might cover in the first tick.
std::vector<Box> first_paths(const Level& level, std::span<const Body> bodies) {
    std::vector<Box> paths;
    paths.reserve(level.things.size());
    for (const Thing& thing : level.things) {
        const std::size_t n = paths.size();
        const Body body = n < bodies.size() ? bodies[n] : Body{thing.box.corner(), {thing.vx, thing.vy}};
        const Box box = placed(thing.box, body.corner);
        paths.push_back(grown(hull(box, box + body.velocity), n < bodies.size() ? 0 : thing.speed));
    }
    return paths;
}

}  // namespace

std::optional<std::size_t> find_heap(const Level& level, std::span<const Body> bodies) {
    const bool magnet = std::ranges::count(level.things, Kind::Magnet, &Thing::kind) > 0;
    const auto moves = [&](const Thing& t) { return t.kind == Kind::Coin ? magnet : has(t.kind, Moves); };
    const auto movers = static_cast<std::uint64_t>(std::ranges::count_if(level.things, moves));
    if (movers * level.things.size() <= max_overlaps) return std::nullopt;

    const std::vector<Box> paths = first_paths(level, bodies);
    const Grid grid(paths, level.cell);
    std::uint64_t total = 0, most = 0;
    std::size_t thickest = 0;
    for (std::size_t n = 0; n < paths.size(); ++n) {
        if (!moves(level.things[n])) continue;
        std::uint64_t met = 0;
        grid.query(paths[n], [&](std::uint32_t near) { met += near > n || !moves(level.things[near]) ? 1U : 0U; });
        if (met > most && level.things[n].kind != Kind::Chicken) {
            most = met;
            thickest = n;
        }
        total += met;
        if (total > max_overlaps) return thickest;
    }
    return std::nullopt;
}

}  // namespace coop
