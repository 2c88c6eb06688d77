#include "solver/nav_mesh.hpp"

#include "collision/free_space.hpp"

namespace coop::solving {
namespace {

constexpr std::size_t bytes_per_cell = 256;
constexpr float lift_delay = 4, trampoline_delay = 40;

Vec chicken_size(const Level& level) { return level.things[chicken_id].box.size(); }

Box corner_area(const Level& level) {
    const Vec size = chicken_size(level);
    return corners_within(roaming_area(level, size), size);
}

/// A level too intricate for the memory counts as one open room: a poor guide, but the search still works.
std::vector<Box> find_rooms(const Level& level, std::uint32_t colours, std::size_t most) {
    std::vector<Box> blocked;
    for (const Thing& thing : level.things) {
        const bool always_hurts = has(thing.kind, Hurts) && !has(thing.kind, Moves | Vanishes);
        if (is_fixed_solid(thing, colours) || always_hurts)
            blocked.push_back(forbidden_by(thing.box, chicken_size(level)));
    }
    std::optional<FreeSpace> space = find_free_space(corner_area(level), blocked, most);
    return space ? std::move(space->rooms) : std::vector{corner_area(level)};
}

/// Halves the rooms until each piece is small or far from every thing. Gives up beyond `most` pieces.
std::optional<std::vector<Box>> cut_up(std::vector<Box> waiting, const Grid& things, Fixed cell_size,
                                       std::size_t most) {
    std::vector<Box> pieces;
    while (!waiting.empty() && pieces.size() <= most) {
        const Box box = waiting.back();
        waiting.pop_back();
        const Axis axis = box.w >= box.h ? Axis::X : Axis::Y;
        const Fixed size = box.size()[axis];
        if (size <= cell_size + cell_size / 2 || !things.any_in(grown(box, std::min(size / 2, max_coordinate / 2)))) {
            pieces.push_back(box);
            continue;
        }
        // Cutting on a common lattice lines up the cells of neighbouring rooms.
        const Fixed middle = box.centre()[axis] + cell_size / 2;
        const Fixed cut = middle - (middle % cell_size + cell_size) % cell_size;
        const Vec offset = along(axis, cut - box.low(axis));
        waiting.push_back(intersection(box, box + offset));
        waiting.push_back(intersection(box, box + offset + along(axis, -size)));
    }
    return pieces.size() <= most ? std::optional(std::move(pieces)) : std::nullopt;
}

void make_cells(NavMesh& mesh, const Level& level, std::size_t most) {
    const Vec size = chicken_size(level);
    std::vector<Box> boxes;
    boxes.reserve(level.things.size());
    for (const Thing& thing : level.things) boxes.push_back(forbidden_by(area_covered(thing), size));
    const Grid things(boxes);

    const std::vector<Box> rooms = find_rooms(level, mesh.colours, most);
    mesh.cell_size = std::max({size.x / 3 * 4, size.y / 3 * 4, std::min(level.tile, px(32)), pixel});
    std::optional<std::vector<Box>> pieces;
    while (!(pieces = cut_up(rooms, things, mesh.cell_size, std::max(most, rooms.size())))) mesh.cell_size *= 2;
    mesh.grid = Grid(*pieces, std::min(2 * mesh.cell_size, max_coordinate / 8));
    mesh.cells.reserve(pieces->size());
    for (const Box box : *pieces) mesh.cells.push_back({box});
}

void join_cells(NavMesh& mesh, const Level& level) {
    const Fixed tight_below = level.tuning.nudge < level.tuning.speed ? level.tuning.speed : 0;
    for (CellId id = 0; id < mesh.cells.size(); ++id) {
        Cell& cell = mesh.cells[id];
        mesh.grid.query(grown(cell.box, 1), [&](CellId near) {
            if (near != id) cell.neighbours.push_back(near);
            cell.tight |= std::min(mesh.cells[near].box.w, mesh.cells[near].box.h) < tight_below;
        });
    }
}

void add_portal(NavMesh& mesh, Box entry, Box landing, Vec shift) {
    mesh.grid.query(entry, [&](CellId from) {
        const Box way_in = intersection(entry, mesh.cells[from].box);
        const Box way_out = landing.size() == entry.size() ? way_in + shift : landing;
        mesh.grid.query(way_out, [&](CellId to) {
            mesh.cells[to].portals.push_back({from, way_in, intersection(way_out, mesh.cells[to].box), shift});
        });
    });
}

void add_portals(NavMesh& mesh, const Level& level) {
    const Box chicken = level.things[chicken_id].box;
    for (const ThingId id : level.ids(Kind::Teleporter)) {
        if (level.partner_of(id) == nothing) continue;
        const Box here = level.things[id].box, there = level.things[level.partner_of(id)].box;
        Box landing = unit_box(centred_on(chicken, there).corner());
        if (!mesh.grid.any_in(landing)) landing = grown(landing, std::max(chicken.w, chicken.h));
        add_portal(mesh, forbidden_by(here, chicken.size()), landing, there.corner() - here.corner());
    }
    if (level.edges != Edges::Wrap) return;
    const Box area = corner_area(level);
    for (const Axis axis : axes) {
        const Vec across = along(axis, level.bounds.size()[axis]);
        const Box edge = axis == Axis::X ? Box{area.x, area.y, 1, area.h} : Box{area.x, area.y, area.w, 1};
        add_portal(mesh, edge, edge + across, across);
        add_portal(mesh, edge + across, edge, Vec{} - across);
    }
}

/// Adds the places that stand on `top`, which for a lift is a band as tall as its travel.
void add_pad(NavMesh& mesh, Box top, Vec size, Fixed launch, float delay) {
    const Box places{top.x - size.x + 1, top.y - size.y, top.w + size.x - 1, top.h};
    mesh.hardest_launch = std::max(mesh.hardest_launch, launch);
    mesh.grid.query(places, [&](CellId id) {
        Cell& cell = mesh.cells[id];
        const Box part = intersection(places, cell.box);
        const auto same = std::ranges::find_if(cell.pads, [&](const LaunchPad& pad) {
            return pad.launch == launch && pad.delay == delay && overlaps(grown(pad.places, 1), part);
        });
        if (same == cell.pads.end()) return cell.pads.push_back({part, launch, delay});
        same->places = hull(same->places, part);
    });
}

void add_lift_pads(NavMesh& mesh, const Thing& lift, Vec size, Fixed jump) {
    const int parts = lift.by_x != 0 && lift.by_y != 0 ? 16 : 1;
    const auto top_at = [&](int part) {
        const Vec gone{mul_div(lift.by_x, part, parts), mul_div(lift.by_y, part, parts)};
        return Box{lift.box.x, lift.box.y, lift.box.w, 1} + (lift.speed > 0 ? gone : Vec{});
    };
    for (int part = 0; part < parts; ++part)
        add_pad(mesh, hull(top_at(part), top_at(part + 1)), size, jump, lift_delay);
}

void add_pads(NavMesh& mesh, const Level& level) {
    const Tuning& tuning = level.tuning;
    const Vec size = chicken_size(level);
    const Fixed fall = std::max(tuning.max_fall, tuning.jump);
    for (const Thing& thing : level.things) {
        if (thing.kind == Kind::Lift) add_lift_pads(mesh, thing, size, tuning.jump);
        if (!is_still_floor(thing, mesh.colours)) continue;
        const Box top{thing.box.x, thing.box.y, thing.box.w, 1};
        const bool springs = thing.kind == Kind::Spring && thing.facing == Up;
        add_pad(mesh, top, size, springs ? thing.power : tuning.jump, 0);
        if (thing.kind == Kind::Trampoline) add_pad(mesh, top, size, fall + tuning.boost, trampoline_delay);
        if (thing.kind == Kind::Bumper && thing.bounce > whole)
            add_pad(mesh, top, size, scaled(fall, std::min(thing.bounce, 8 * whole)), trampoline_delay);
    }
    const Box bounds = level.bounds;
    if (level.edges == Edges::Clamp) add_pad(mesh, {bounds.x, bounds.bottom(), bounds.w, 1}, size, tuning.jump, 0);
}

void note_lifts_and_puddles(NavMesh& mesh, const Level& level) {
    const auto gap = [&](const Cell& cell, ThingId lift) {
        const Vec centre = cell.box.centre();
        return length_squared(nearest_in(forbidden_by(area_covered(level.things[lift]), chicken_size(level)), centre) -
                              centre);
    };
    for (const ThingId lift : level.ids(Kind::Lift)) {
        mesh.grid.query(grown(area_covered(level.things[lift]), std::min(5 * mesh.cell_size, px(1000))),
                        [&](CellId id) {
                            Cell& cell = mesh.cells[id];
                            if (cell.lift == nothing || gap(cell, lift) < gap(cell, cell.lift)) cell.lift = lift;
                        });
    }
    for (const ThingId puddle : level.ids(Kind::Puddle)) {
        const Box wet = forbidden_by(level.things[puddle].box, chicken_size(level));
        const float slowness = float{whole} / static_cast<float>(std::max(level.things[puddle].slow, whole / 64));
        mesh.grid.query(wet, [&](CellId id) {
            Cell& cell = mesh.cells[id];
            if (overlaps(wet, unit_box(cell.box.centre()))) cell.slowness = std::max(cell.slowness, slowness);
        });
    }
}

}  // namespace

NavMesh build_nav_mesh(const Level& level, std::uint32_t colours, Budget& budget) {
    NavMesh mesh{.colours = colours};
    make_cells(mesh, level, budget.memory_for_a_mesh() / bytes_per_cell + 1);
    join_cells(mesh, level);
    add_portals(mesh, level);
    if (level.mode == Mode::Platform) add_pads(mesh, level);
    note_lifts_and_puddles(mesh, level);
    budget.spend(4 * mesh.cells.size() + 2 * level.things.size());
    return mesh;
}

}  // namespace coop::solving
