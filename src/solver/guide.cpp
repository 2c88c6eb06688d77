#include "solver/guide.hpp"

#include "solver/pilot.hpp"

namespace coop::solving {
namespace {

/// How much further than expected the field is spread.
constexpr Ticks look_beyond = 90;
/// Added where the field knows of no way, so that any way it does know is tried first.
constexpr Ticks lost = 2000;

/// Spreads `field` until `look` finds a way, or past `limit`.
template <class Look>
Ticks spread_until_found(Field& field, Ticks limit, const Effort& effort, const Look& look) {
    for (Ticks stride = 16;; stride *= 1.25) {
        const Ticks ticks = look();
        if (field.frontier() >= std::min({ticks, limit, never}) || effort.is_over()) return ticks;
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

Guide::Guide(const Level& level, const Terrain& terrain, std::vector<Destination> goals, Effort& effort)
    : level_(level),
      terrain_(terrain),
      effort_(effort),
      goals_(std::move(goals)),
      field_(level, terrain, goals_, is_bound_by_gravity(level), effort) {}

Field& Guide::direct() {
    if (!is_bound_by_gravity(level_)) return field_;
    if (!direct_) direct_.emplace(level_, terrain_, goals_, false, effort_);
    return *direct_;
}

Ticks Guide::ticks_left(const State& state, CellId cell, Ticks expected) {
    const Vec corner = state.bodies[chicken_id].corner;
    const Fixed fall = best_fall(level_, state);
    Estimate way;
    const auto find_in = [&](Field& field, Ticks limit) {
        const auto look = [&] { return (way = field.from(cell, corner, fall)).ticks; };
        return cell != nothing && spread_until_found(field, limit, effort_, look) < never;
    };
    if (find_in(field_, expected + look_beyond))
        return way.ticks + (level_.mode == Mode::Fly ? ticks_to_steer(level_, state, way.towards) : 0);
    if (field_.frontier() < never && expected < never) return expected + look_beyond;
    if (find_in(direct(), never)) return lost + way.ticks;
    return 2 * lost + (goals_.empty() ? 0 : field_.ticks_between(corner, goals_.front().places.centre()));
}

Ticks Guide::ticks_left(Box places) {
    const Ticks ticks = spread_until_found(field_, never, effort_, [&] { return field_.from(places); });
    return ticks < never ? ticks : lost;
}

}  // namespace coop::solving
