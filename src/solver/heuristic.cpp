#include "solver/heuristic.hpp"

#include "solver/steering.hpp"

namespace coop::solving {
namespace {

/// How much further than expected the field is spread.
constexpr Ticks look_beyond = 90;
/// Added where the field knows of no way, so that any way it does know is tried first.
constexpr Ticks no_way_penalty = 2000;

/// Spreads `field` until `look` finds a way, or past `limit`.
template <class Look>
Ticks spread_until_found(DistanceField& field, Ticks limit, const Budget& budget, const Look& look) {
    for (Ticks stride = 16;; stride *= 1.25) {
        const Ticks ticks = look();
        if (field.frontier() >= std::min({ticks, limit, never}) || budget.is_over()) return ticks;
        field.spread_to(std::min(ticks, field.frontier() + stride));
    }
}

}  // namespace

std::vector<Destination> destinations(const Level& level, const State& state, const Waypoint& waypoint) {
    constexpr int rings = 8;
    std::vector<Destination> all;
    for (const ThingId id : waypoint.any_of) {
        const Box places = places_touching(level, state, id);
        all.push_back({places});
        // The nearer the better: each ring costs more than it takes to cross.
        for (int ring = 1; waypoint.by_magnet && ring <= rings; ++ring) {
            const Fixed radius = level.tuning.magnet_range / rings * ring;
            all.push_back({grown(unit_box(places.centre()), radius), 3.0 * radius / cruising_speed(level)});
        }
    }
    return all;
}

Heuristic::Heuristic(const Level& level, const NavMesh& mesh, std::vector<Destination> goals, Budget& budget)
    : level_(level),
      mesh_(mesh),
      budget_(budget),
      goals_(std::move(goals)),
      field_(level, mesh, goals_, is_bound_by_gravity(level), budget) {}

DistanceField& Heuristic::without_gravity() {
    if (!is_bound_by_gravity(level_)) return field_;
    if (!without_gravity_) without_gravity_.emplace(level_, mesh_, goals_, false, budget_);
    return *without_gravity_;
}

Ticks Heuristic::ticks_left(const State& state, CellId cell, Ticks expected) {
    const Vec corner = state.bodies[chicken_id].corner;
    const Fixed fall = best_fall(level_, state);
    Estimate way;
    const auto find_in = [&](DistanceField& field, Ticks limit) {
        const auto look = [&] { return (way = field.from(cell, corner, fall)).ticks; };
        return cell != nothing && spread_until_found(field, limit, budget_, look) < never;
    };
    if (find_in(field_, expected + look_beyond))
        return way.ticks + (level_.mode == Mode::Fly ? ticks_to_steer(level_, state, way.towards) : 0);
    if (field_.frontier() < never && expected < never) return expected + look_beyond;
    if (find_in(without_gravity(), never)) return no_way_penalty + way.ticks;
    return 2 * no_way_penalty + (goals_.empty() ? 0 : field_.ticks_between(corner, goals_.front().places.centre()));
}

Ticks Heuristic::ticks_left(Box places) {
    const Ticks ticks = spread_until_found(field_, never, budget_, [&] { return field_.from(places); });
    return ticks < never ? ticks : no_way_penalty;
}

}  // namespace coop::solving
