#include "solver/nav_mesh.hpp"

#include "collision/free_space.hpp"
#include "solver/mesh_marks.hpp"

namespace coop::solving {
namespace {

constexpr std::size_t bytes_per_cell = 300;

Vec chicken_size(const Level& level) { return level.chicken().box.size(); }

Box corner_area(const Level& level) {
    const Vec size = chicken_size(level);
    return corners_within(roaming_area(level, size), size);
}

/// A level too intricate for the memory counts as one open room: a poor guide, but the search still works.
std::vector<Box> find_rooms(const Level& level, MeshKey key, std::size_t most) {
    std::vector<Box> blocked;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        const Thing& thing = level.things[id];
        const bool stays = !has(thing.kind, Moves) || (period_of(level, id) == 1 && thing.after == 0);
        const bool always_hurts = has(thing.kind, Hurts) && !has(thing.kind, Enemy) && stays;
        if (is_fixed_solid(level, thing, key.colours) || always_hurts || (thing.kind == Kind::Exit && key.avoids_exits))
            blocked.push_back(forbidden_by(thing.box, chicken_size(level)));
    }
    std::optional<FreeSpace> space = find_free_space(corner_area(level), blocked, most);
    return space ? std::move(space->rooms) : std::vector{corner_area(level)};
}

/// Where to cut a box in two.
struct Cut {
    Axis axis;
    Fixed at;
};

/// What decides how rooms are cut into cells. Each grid holds places of the chicken's corner.
struct CutGuides {
    Grid things;             ///< Cells are small near these.
    std::vector<Box> gates;  ///< No cell is partly in one of these.
    Grid gate_grid;
};

std::optional<Cut> choose_cut(Box box, const CutGuides& guides, Fixed cell_size) {
    std::uint32_t gate = nothing;
    guides.gate_grid.query(box, [&](std::uint32_t n) {
        if (!contains(guides.gates[n], box)) gate = std::min(gate, n);
    });
    for (const Axis axis : axes) {
        if (gate == nothing) break;
        for (const Fixed edge : {guides.gates[gate].low(axis), guides.gates[gate].high(axis)}) {
            if (box.low(axis) < edge && edge < box.high(axis)) return Cut{axis, edge};
        }
    }
    const Axis axis = box.w >= box.h ? Axis::X : Axis::Y;
    const Fixed size = box.size()[axis];
    if (size <= cell_size + cell_size / 2 || !guides.things.any_in(grown(box, std::min(size / 2, max_coordinate / 2))))
        return std::nullopt;
    // Cutting on a common lattice lines up the cells of neighbouring rooms.
    const Fixed middle = box.centre()[axis] + cell_size / 2;
    return Cut{axis, middle - (middle % cell_size + cell_size) % cell_size};
}

/// Cuts the rooms until each piece is small or far from every thing. Gives up beyond `most` pieces.
std::optional<std::vector<Box>> cut_up(std::vector<Box> waiting, const CutGuides& guides, Fixed cell_size,
                                       std::size_t most) {
    std::vector<Box> pieces;
    while (!waiting.empty() && pieces.size() <= most) {
        const Box box = waiting.back();
        waiting.pop_back();
        const std::optional<Cut> cut = choose_cut(box, guides, cell_size);
        if (!cut) {
            pieces.push_back(box);
            continue;
        }
        const Vec offset = along(cut->axis, cut->at - box.low(cut->axis));
        waiting.push_back(intersection(box, box + offset));
        waiting.push_back(intersection(box, box + offset + along(cut->axis, -box.size()[cut->axis])));
    }
    return pieces.size() <= most ? std::optional(std::move(pieces)) : std::nullopt;
}

CutGuides guides_for(const Level& level) {
    // A flap starts from a cell in mid-air, so those must be small too.
    const Fixed margin = can_flap(level) ? px(192) : 0;
    std::vector<Box> things, gates;
    things.reserve(level.things.size());
    for (const Thing& thing : level.things) {
        const Box places = forbidden_by(route_hull(level, thing), chicken_size(level));
        things.push_back(grown(places, margin));
        if (thing.kind == Kind::Gate) gates.push_back(places);
    }
    return {Grid(things), gates, Grid(gates)};
}

void make_cells(NavMesh& mesh, const Level& level, std::size_t most) {
    const Vec size = chicken_size(level);
    CutGuides guides = guides_for(level);
    const std::vector<Box> rooms = find_rooms(level, mesh.key, most);
    mesh.cell_size = std::max({size.x / 3 * 4, size.y / 3 * 4, std::min(level.tile, px(32)), pixel});
    std::optional<std::vector<Box>> pieces;
    while (!(pieces = cut_up(rooms, guides, mesh.cell_size, std::max(most, rooms.size())))) {
        mesh.cell_size *= 2;
        guides.gate_grid = {};
    }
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
    const Box chicken = level.chicken().box;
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

}  // namespace

NavMesh build_nav_mesh(const Level& level, const Terrain& terrain, MeshKey key, Budget& budget) {
    NavMesh mesh{.key = key};
    make_cells(mesh, level, budget.memory_for_a_mesh() / bytes_per_cell + 1);
    join_cells(mesh, level);
    add_portals(mesh, level);
    mark_cells(mesh, level, terrain, budget);
    budget.spend(4 * mesh.cells.size() + 2 * level.things.size());
    return mesh;
}

}  // namespace coop::solving
