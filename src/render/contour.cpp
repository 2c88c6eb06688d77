#include "render/contour.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <tuple>

#include "collision/free_space.hpp"

namespace coop {
namespace {

constexpr std::size_t most_rooms_of_air = 10'000;

/// There are two corners at one place where walls touch diagonally.
void add_corners_at(Vec at, const Air& air, std::vector<Corner>& corners) {
    // Bit 0 of an index is left or right, and bit 1 is up or down.
    constexpr std::array<Vec, 4> ways{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    std::array<bool, 4> open{};
    for (std::size_t n = 0; n < 4; ++n)
        open[n] = air.grid.any_in(unit_box(at + Vec{std::min(ways[n].x, 0), std::min(ways[n].y, 0)}));
    for (std::size_t n = 0; n < 4; ++n) {
        const bool stands_alone = open[n ^ 1] != open[n] && open[n ^ 2] != open[n];
        if (stands_alone && (!open[n] || !open[n ^ 3])) corners.push_back({at, ways[n], !open[n]});
    }
}

}  // namespace

std::vector<Box> joined_rows(std::span<const Box> boxes) {
    std::vector<Box> rows;
    for (const Box box : boxes) {
        const bool carries_on = !rows.empty() && rows.back().y == box.y && rows.back().h == box.h &&
                                rows.back().right() >= box.x && rows.back().x <= box.right();
        if (carries_on) rows.back() = hull(rows.back(), box);
        if (!carries_on) rows.push_back(box);
    }
    return rows;
}

std::vector<Box> joined_slabs(std::span<const Box> boxes) {
    std::vector<Box> slabs;
    std::map<std::array<Fixed, 3>, std::size_t> by_underside;
    for (const Box row : joined_rows(boxes)) {
        const auto above = by_underside.extract({row.x, row.w, row.top()});
        const std::size_t index = above ? above.mapped() : slabs.size();
        if (above) slabs[index] = hull(slabs[index], row);
        if (!above) slabs.push_back(row);
        by_underside[{row.x, row.w, row.bottom()}] = index;
    }
    return slabs;
}

std::optional<Air> find_air(Box area, std::span<const Box> walls) {
    std::optional<FreeSpace> space = find_free_space(area, walls, most_rooms_of_air);
    if (!space) return std::nullopt;
    Grid grid(space->rooms);
    return Air{area, std::move(space->rooms), std::move(grid)};
}

std::vector<Box> without(Box area, std::span<const Box> blocked) {
    if (blocked.empty()) return {area};
    return find_free_space(area, blocked, 8 * most_rooms_of_air).value_or(FreeSpace{}).rooms;
}

Contour trace_contour(const Air& air) {
    std::vector<Vec> places;
    for (const Box room : air.rooms) {
        for (const Fixed x : {room.left(), room.right()})
            places.insert(places.end(), {{x, room.y}, {x, room.bottom()}});
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    Contour contour;
    for (const Vec place : places) add_corners_at(place, air, contour.corners);

    // Along any one line, the corners take turns to begin a side and to end it.
    std::vector<std::size_t> order(contour.corners.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    for (const Axis axis : axes) {
        std::ranges::sort(order, {}, [&](std::size_t n) {
            const Corner& corner = contour.corners[n];
            return std::tuple(corner.at[other(axis)], corner.at[axis], corner.way[axis]);
        });
        for (std::size_t n = 0; n + 1 < order.size(); n += 2) {
            const Corner& from = contour.corners[order[n]];
            contour.sides.push_back({axis, order[n], order[n + 1], from.way[other(axis)] * (from.convex ? 1 : -1)});
        }
    }
    return contour;
}

}  // namespace coop
