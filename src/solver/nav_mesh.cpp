#include "solver/nav_mesh.hpp"

#include "collision/free_space.hpp"
#include "game/goals.hpp"
#include "solver/distance_field.hpp"

namespace coop::solving {
namespace {

// ---- What the things of a level mean for the cells of its navigation mesh: launch pads, gates, switches, wind and
// mud.

constexpr float lift_delay = 4, trampoline_delay = 40, switch_delay = 2, aiming_delay = 20, bale_delay = 12;

class Marker {
public:
    Marker(NavMesh& mesh, const Level& level)
        : mesh_(mesh), level_(level), tuning_(level.tuning), size_(level.chicken().box.size()) {
        for (const ThingId id : level.ids(Kind::Switch)) switch_colours_ |= 1U << level.thing(id).colour;
    }

    void mark_switches(const Terrain& terrain, Budget& budget) {
        std::uint32_t flipped = 0;
        for (const ThingId id : level_.ids(Kind::Switch)) {
            const Thing& thing = level_.thing(id);
            if (thing.time == 0) flipped |= 1U << thing.colour;
            std::int32_t& longest = mesh_.longest_time[static_cast<std::size_t>(thing.colour)];
            longest = has_colour_of(flipped, thing) ? 0 : std::max(longest, thing.time);

            const Box places = forbidden_by(thing.box, size_);
            mesh_.grid.query(places, [&](CellId cell) {
                add_switch(cell, {id, intersection(places, mesh_.cells[cell].box), switch_delay});
            });
            if (level_.mode != Mode::Fly || budget.is_over()) continue;
            const std::vector<Vec> firing_places = terrain.firing_places(thing.box.centre());
            budget.spend(firing_places.size());
            for (const Vec place : firing_places) {
                // A near shot is surer than a far one, so a shot counts as slower than flying there.
                const double flight = 1.1 * length(place - places.centre()) / cruising_speed(level_);
                add_switch(mesh_.cell_at(place), {id, unit_box(place), aiming_delay + static_cast<float>(flight)});
            }
        }
    }

    void mark_gates() {
        for (const ThingId id : level_.conditional) {
            const Thing& gate = level_.thing(id);
            mesh_.has_gates |= is_gate_like(gate) || has(gate.kind, OneWay);
            if (!is_gate_like(gate) || gate.kind == Kind::Crumble || can_be_spent(level_, gate)) continue;
            if (gate.kind == Kind::Door && has_colour_of(mesh_.key.colours, gate)) continue;
            each_cell_in(gate.box, [&](Cell& cell) { cell.needs = cell.needs.with(needs_to_be_away(gate)); });
        }
    }

    void mark_pushes() {
        if (!level_.has_surfaces) return;
        for (const int facing : {Up, Right, Down, Left}) {
            std::vector<Fixed> strongest(mesh_.cells.size());
            for (const Thing& thing : level_.things) {
                const Fixed push = sign_of(facing) * surface_of(thing).push[axis_of(facing)];
                if (push <= 0) continue;
                each_cell_feeling(thing, [&](const Cell& cell) {
                    Fixed& power = strongest[static_cast<std::size_t>(&cell - mesh_.cells.data())];
                    power = std::max(power, push);
                });
            }
            for (CellId id = 0; id < strongest.size(); ++id)
                mesh_.cells[id].push[axis_of(facing)] += sign_of(facing) * strongest[id];
        }
    }

    void mark_slow_places() {
        const auto cruising = static_cast<float>(cruising_speed(level_));
        for (const Thing& thing : level_.things) {
            const auto waiting = [&](float ticks) {
                return 1 + ticks * cruising / static_cast<float>(std::min(thing.box.w, thing.box.h) + size_.x);
            };
            const auto slowed = [](float by) {
                return [by](Cell& cell) { cell.slowness = std::max(cell.slowness, by); };
            };
            if (const Ratio slow = surface_of(thing).slow; slow < whole)
                each_cell_feeling(thing, slowed(float{whole} / static_cast<float>(std::max(slow, whole / 64))));
            if (thing.kind == Kind::Crumble) each_cell_in(thing.box, slowed(waiting(static_cast<float>(thing.delay))));
            if (thing.kind == Kind::Bale) each_cell_in(thing.box, slowed(waiting(bale_delay)));
        }
    }

    void mark_lifts() {
        const auto gap = [&](const Cell& cell, ThingId lift) {
            const Vec centre = cell.box.centre();
            return length_squared(nearest_in(forbidden_by(route_hull(level_, level_.thing(lift)), size_), centre) -
                                  centre);
        };
        for (const ThingId lift : level_.ids(Kind::Lift)) {
            const Box near = grown(route_hull(level_, level_.thing(lift)), std::min(5 * mesh_.cell_size, px(1000)));
            mesh_.grid.query(near, [&](CellId id) {
                Cell& cell = mesh_.cells[id];
                if (cell.lift == nothing || gap(cell, lift) < gap(cell, cell.lift)) cell.lift = lift;
            });
        }
    }

    void mark_pads() {
        const Fixed fall = std::max(tuning_.max_fall, tuning_.jump);
        for (const Thing& thing : level_.things) {
            if (thing.kind == Kind::Lift) add_lift_pads(thing);
            if (!is_still_floor(thing, mesh_.key.colours)) continue;
            const Box top{thing.box.x, thing.box.y, thing.box.w, 1};
            const bool springs = thing.kind == Kind::Spring && thing.facing == Up;
            const Needs needs = needs_to_be_there(thing);
            add_pad(top, springs ? thing.power : tuning_.jump, 0, needs);
            if (thing.kind == Kind::Trampoline) add_pad(top, fall + tuning_.boost, trampoline_delay, needs);
            if (thing.kind == Kind::Bumper && thing.bounce > whole)
                add_pad(top, scaled(fall, std::min(thing.bounce, 8 * whole)), trampoline_delay, needs);
        }
        const Box bounds = level_.bounds;
        if (level_.edges == Edges::Clamp) add_pad({bounds.x, bounds.bottom(), bounds.w, 1}, tuning_.jump, 0);
        for (Cell& cell : mesh_.cells) add_updraught(cell);
        if (can_flap(level_)) mesh_.hardest_launch = std::max(mesh_.hardest_launch, tuning_.flap);
    }

private:
    /// Visits the cells from whose middle the chicken overlaps `box`.
    template <class Visit>
    void each_cell_in(Box box, const Visit& visit) {
        const Box places = forbidden_by(box, size_);
        mesh_.grid.query(places, [&](CellId id) {
            if (overlaps(places, unit_box(mesh_.cells[id].box.centre()))) visit(mesh_.cells[id]);
        });
    }

    /// Visits the cells in which the chicken feels the Surface of `thing`: inside it, or on top of it if it is a floor.
    template <class Visit>
    void each_cell_feeling(const Thing& thing, const Visit& visit) {
        if (!has(thing.kind, Solid | OneWay)) return each_cell_in(thing.box, visit);
        const Fixed band = mesh_.cell_size / 2 + 1;
        if (level_.gravity() > 0) each_cell_in({thing.box.x, thing.box.y - band, thing.box.w, band}, visit);
    }

    static constexpr Needs what_cannot_be{.on = 1, .off = 1};

    /// What it takes for a colour to be on, or off. A timed one goes off by itself, so that takes nothing.
    Needs needs_for(std::int32_t colour, bool on) const {
        const std::uint32_t bit = 1U << colour;
        if ((bit & switch_colours_) == 0) return on == ((bit & mesh_.key.set) != 0) ? Needs{} : what_cannot_be;
        if (on) return {.on = bit};
        return {.off = mesh_.longest_time[static_cast<std::size_t>(colour)] > 0 ? 0 : bit};
    }

    /// What it takes for each of a thing's conditions on colours to hold, or to fail.
    std::vector<Needs> needs_of_colours(const Thing& thing, bool to_hold) const {
        std::vector<Needs> all;
        if (thing.while_colour != 0) all.push_back(needs_for(thing.while_colour - 1, to_hold));
        if (thing.unless_colour != 0) all.push_back(needs_for(thing.unless_colour - 1, !to_hold));
        const bool reversed = thing.score > 0 && mesh_.key.score >= thing.score;
        if (thing.kind == Kind::Gate)
            all.push_back(needs_for(thing.colour, to_hold == ((thing.open != 0) != reversed)));
        return all;
    }

    bool score_allows(const Thing& thing) const {
        return mesh_.key.score >= thing.after && (thing.until == 0 || mesh_.key.score < thing.until);
    }

    Needs needs_to_be_there(const Thing& thing) const {
        Needs needs = score_allows(thing) ? Needs{} : what_cannot_be;
        for (const Needs each : needs_of_colours(thing, true)) needs = needs.with(each);
        return needs;
    }

    /// It is enough for one condition to fail.
    Needs needs_to_be_away(const Thing& thing) const {
        Needs needs = score_allows(thing) ? what_cannot_be : Needs{};
        for (const Needs each : needs_of_colours(thing, false)) {
            if (!needs.is_possible() || each == Needs{}) needs = each;
        }
        return needs;
    }

    void add_switch(CellId cell, SwitchPlace place) {
        if (cell == nothing) return;
        std::vector<SwitchPlace>& known = mesh_.cells[cell].switches;
        if (known.empty() || known.back().id != place.id) return known.push_back(place);
        if (place.delay < known.back().delay) known.back() = place;
    }

    /// Adds the places that stand on `top`, which for a lift is a band as tall as its travel.
    void add_pad(Box top, Fixed launch, float delay, Needs needs = {}) {
        const Box places{top.x - size_.x + 1, top.y - size_.y, top.w + size_.x - 1, top.h};
        mesh_.hardest_launch = std::max(mesh_.hardest_launch, launch);
        mesh_.grid.query(places, [&](CellId id) {
            Cell& cell = mesh_.cells[id];
            const Box part = intersection(places, cell.box);
            const auto same = std::ranges::find_if(cell.pads, [&](const LaunchPad& pad) {
                return pad.launch == launch && pad.delay == delay && pad.needs == needs &&
                       overlaps(grown(pad.places, 1), part);
            });
            if (same == cell.pads.end()) return cell.pads.push_back({part, launch, delay, needs});
            same->places = hull(same->places, part);
        });
    }

    void add_lift_pads(const Thing& lift) {
        const Box top{lift.box.x, lift.box.y, lift.box.w, 1};
        std::vector<Vec> stops = lift.speed > 0 ? stops_of(level_, lift) : std::vector<Vec>(1);
        if (lift.loop != 0 || stops.size() == 1) stops.emplace_back();
        for (std::size_t n = 1; n < stops.size(); ++n) {
            const Vec by = stops[n] - stops[n - 1];
            const int parts = by.x != 0 && by.y != 0 ? 16 : 1;
            const auto top_at = [&](int part) {
                return top + stops[n - 1] + Vec{mul_div(by.x, part, parts), mul_div(by.y, part, parts)};
            };
            for (int part = 0; part < parts; ++part)
                add_pad(hull(top_at(part), top_at(part + 1)), tuning_.jump, lift_delay);
        }
    }

    /// A push from below adds to a launch. If it outblows the slowest fall, the chicken can climb in it.
    void add_updraught(Cell& cell) {
        if (cell.push.y >= 0) return;
        for (LaunchPad& pad : cell.pads) pad.launch -= cell.push.y;
        const Fixed slowest_fall = can_glide(level_) ? std::min(tuning_.glide, tuning_.max_fall) : tuning_.max_fall;
        if (const Fixed climb = -cell.push.y - slowest_fall; climb > 0)
            cell.pads.push_back({cell.box, px(2), static_cast<float>(cell.box.h) / static_cast<float>(climb) / 2});
        for (const LaunchPad& pad : cell.pads) mesh_.hardest_launch = std::max(mesh_.hardest_launch, pad.launch);
    }

    NavMesh& mesh_;
    const Level& level_;
    const Tuning& tuning_;
    Vec size_;
    std::uint32_t switch_colours_ = 0;
};

void mark_cells(NavMesh& mesh, const Level& level, const Terrain& terrain, Budget& budget) {
    Marker marker(mesh, level);
    marker.mark_switches(terrain, budget);
    marker.mark_gates();
    marker.mark_pushes();
    marker.mark_slow_places();
    marker.mark_lifts();
    if (level.mode == Mode::Platform) marker.mark_pads();
}

// ---- Cutting the level into cells.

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
        const Thing& thing = level.thing(id);
        const bool stays = !is_conditional(thing) && (!has(thing.kind, Moves) || period_of(level, id) == 1);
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
        if (is_gate_like(thing)) gates.push_back(places);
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
        const Box here = level.thing(id).box, there = level.thing(level.partner_of(id)).box;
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

MeshKey mesh_key_for(const Level& level, const State& state, bool all) {
    MeshKey key{.colours = lone_player(state).colours,
                .avoids_exits = all && exit_is_open(level, state) && !has_taken_all(level, state),
                .set = colours_set(level, state)};
    for (const ThingId id : level.conditional) {
        const Thing& thing = level.things[id];
        if (!has(thing.kind, Solid | OneWay | Hurts) || has(thing.kind, Moves)) continue;
        for (const std::int64_t score : {thing.score, thing.after, thing.until}) {
            if (score <= state.score) key.score = std::max(key.score, score);
        }
    }
    return key;
}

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
