#include "solver/mesh_marks.hpp"

#include "collision/free_space.hpp"
#include "solver/distance_field.hpp"

namespace coop::solving {
namespace {

constexpr float lift_delay = 4, trampoline_delay = 40, switch_delay = 2, aiming_delay = 20, bale_delay = 12;

class Marker {
public:
    Marker(NavMesh& mesh, const Level& level)
        : mesh_(mesh), level_(level), tuning_(level.tuning), size_(level.chicken().box.size()) {}

    void mark_switches(const Terrain& terrain, Budget& budget) {
        std::uint32_t flipped = 0;
        for (const ThingId id : level_.ids(Kind::Switch)) {
            const Thing& thing = level_.things[id];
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
        for (const ThingId id : level_.ids(Kind::Gate)) {
            const Thing& gate = level_.things[id];
            if (gate.score > 0) continue;  // The guide takes it for open, and the search finds out when it is.
            each_cell_in(gate.box, [&](Cell& cell) { cell.needs = cell.needs.with(needs_for(gate, true)); });
        }
    }

    void mark_winds() {
        for (const int facing : {Up, Right, Down, Left}) {
            std::vector<Fixed> strongest(level_.count(Kind::Wind) > 0 ? mesh_.cells.size() : 0);
            for (const ThingId id : level_.ids(Kind::Wind)) {
                const Thing& wind = level_.things[id];
                if (wind.facing != facing) continue;
                each_cell_in(wind.box, [&](const Cell& cell) {
                    Fixed& power = strongest[static_cast<std::size_t>(&cell - mesh_.cells.data())];
                    power = std::max(power, wind.power);
                });
            }
            for (CellId id = 0; id < strongest.size(); ++id)
                mesh_.cells[id].wind[axis_of(facing)] += sign_of(facing) * strongest[id];
        }
    }

    void mark_slow_places() {
        const auto cruising = static_cast<float>(cruising_speed(level_));
        for (const Thing& thing : level_.things) {
            const auto waiting = [&](float ticks) {
                return 1 + ticks * cruising / static_cast<float>(std::min(thing.box.w, thing.box.h) + size_.x);
            };
            float slowness = 1;
            if (thing.kind == Kind::Puddle)
                slowness = float{whole} / static_cast<float>(std::max(thing.slow, whole / 64));
            if (thing.kind == Kind::Crumble) slowness = waiting(static_cast<float>(thing.delay));
            if (thing.kind == Kind::Bale) slowness = waiting(bale_delay);
            if (slowness > 1)
                each_cell_in(thing.box, [&](Cell& cell) { cell.slowness = std::max(cell.slowness, slowness); });
        }
    }

    void mark_lifts() {
        const auto gap = [&](const Cell& cell, ThingId lift) {
            const Vec centre = cell.box.centre();
            return length_squared(nearest_in(forbidden_by(route_hull(level_, level_.things[lift]), size_), centre) -
                                  centre);
        };
        for (const ThingId lift : level_.ids(Kind::Lift)) {
            const Box near = grown(route_hull(level_, level_.things[lift]), std::min(5 * mesh_.cell_size, px(1000)));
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
            add_pad(top, springs ? thing.power : tuning_.jump, 0,
                    thing.kind == Kind::Gate && thing.score == 0 ? needs_for(thing, false) : Needs{});
            if (thing.kind == Kind::Trampoline) add_pad(top, fall + tuning_.boost, trampoline_delay);
            if (thing.kind == Kind::Bumper && thing.bounce > whole)
                add_pad(top, scaled(fall, std::min(thing.bounce, 8 * whole)), trampoline_delay);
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

    /// What it takes for a gate to be open, or shut. A timed colour goes off by itself, so that takes nothing.
    Needs needs_for(const Thing& gate, bool open) const {
        if (open != (gate.open != 0)) return {.on = 1U << gate.colour};
        return {.off = mesh_.longest_time[static_cast<std::size_t>(gate.colour)] > 0 ? 0 : 1U << gate.colour};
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

    /// Wind from below adds to a launch. If it outblows the slowest fall, the chicken can climb in it.
    void add_updraught(Cell& cell) {
        if (cell.wind.y >= 0) return;
        for (LaunchPad& pad : cell.pads) pad.launch -= cell.wind.y;
        const Fixed slowest_fall = can_glide(level_) ? std::min(tuning_.glide, tuning_.max_fall) : tuning_.max_fall;
        if (const Fixed climb = -cell.wind.y - slowest_fall; climb > 0)
            cell.pads.push_back({cell.box, px(2), static_cast<float>(cell.box.h) / static_cast<float>(climb) / 2});
        for (const LaunchPad& pad : cell.pads) mesh_.hardest_launch = std::max(mesh_.hardest_launch, pad.launch);
    }

    NavMesh& mesh_;
    const Level& level_;
    const Tuning& tuning_;
    Vec size_;
};

}  // namespace

void mark_cells(NavMesh& mesh, const Level& level, const Terrain& terrain, Budget& budget) {
    Marker marker(mesh, level);
    marker.mark_switches(terrain, budget);
    marker.mark_gates();
    marker.mark_winds();
    marker.mark_slow_places();
    marker.mark_lifts();
    if (level.mode == Mode::Platform) marker.mark_pads();
}

}  // namespace coop::solving
