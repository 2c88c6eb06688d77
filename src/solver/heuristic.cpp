#include "solver/heuristic.hpp"

#include "collision/free_space.hpp"
#include "solver/facts.hpp"
#include "solver/moves.hpp"

namespace coop::solving {
namespace {

/// How much further than expected the field is spread.
constexpr Ticks look_beyond = 90;

/// Spreads `field` until `look` finds a way, or past `limit`.
template <class Look>
Ticks spread_until_found(DistanceField& field, Ticks limit, const Budget& budget, const Look& look) {
    for (Ticks stride = 16;; stride *= 1.25) {
        const Ticks ticks = look();
        if (field.frontier() >= std::min({ticks, limit, never}) || budget.is_over()) return ticks;
        field.spread_to(std::min(ticks, field.frontier() + stride));
    }
}

/// The places of the chicken's corner from which it hits an enemy in `box`: under gravity, by coming down on it.
Box places_hitting(const Level& level, Box box) {
    const Box places = forbidden_by(box, level.chicken().box.size());
    return level.mode == Mode::Platform ? Box{places.x, places.y - px(4), places.w, px(4)} : places;
}

/// An enemy moves, so the field leads to anywhere that it roams, or to where it can be lured or shot from.
void add_hunting_grounds(const Level& level, const Terrain& terrain, const State& state, ThingId id,
                         std::vector<Destination>& all) {
    const Thing& enemy = level.thing(id);
    const Box now = box_of(level, state, id);
    const Box roamed = enemy.kind == Kind::Fox ? terrain.patrol_of(id, now) : route_hull(level, enemy);
    const double speed = cruising_speed(level);
    all.push_back({places_hitting(level, roamed)});
    if (enemy.kind == Kind::Hawk) {
        all.push_back({places_hitting(level, now)});
        const Fixed lure = enemy.range / 3 * 2;
        all.push_back({grown(roamed, lure), 1.5 * lure / speed});
    }
    if (level.mode != Mode::Fly) return;
    for (const Vec place : terrain.firing_places(roamed.centre()))
        all.push_back({unit_box(place), 20 + 1.1 * length(place - roamed.centre()) / speed});
}

}  // namespace

std::vector<Destination> destinations(const Level& level, const Terrain& terrain, const State& state,
                                      const Waypoint& waypoint) {
    constexpr int rings = 8;
    std::vector<Destination> all;
    for (const ThingId id : waypoint.any_of) {
        if (has(level.kind_of(id), Prey)) {
            add_hunting_grounds(level, terrain, state, id, all);
            continue;
        }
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

Heuristic::Heuristic(const Level& level, const NavMesh& mesh, std::vector<Destination> goals, ThingId prey,
                     Budget& budget)
    : level_(level),
      mesh_(mesh),
      budget_(budget),
      goals_(std::move(goals)),
      prey_(prey),
      field_(level, mesh, goals_, Rules::Strict, budget) {}

DistanceField& Heuristic::loose_field() {
    if (!is_bound_by_gravity(level_) && level_.count(Kind::Gate) == 0) return field_;
    if (!loose_field_) loose_field_.emplace(level_, mesh_, goals_, Rules::Loose, budget_);
    return *loose_field_;
}

Ticks Heuristic::ticks_left(const State& state, CellId cell, Ticks expected) {
    return ticks_to_arrive(state, cell, expected) + (prey_ == nothing ? 0 : ticks_to_hit(state));
}

Estimate Heuristic::way_from(const State& state) const {
    const Vec corner = state.bodies[first_chicken].corner;
    return field_.from(mesh_.cell_at(corner), corner, 0, means_of(level_, state));
}

/// The last stretch, to where the enemy is now. It ignores walls, so it counts for less than the field does.
Ticks Heuristic::ticks_to_hit(const State& state) const {
    const Vec corner = state.bodies[first_chicken].corner;
    if (is_away(state, prey_)) {
        // A thing that is due to spawn waits for the chicken to leave its place.
        const Vec awaited = box_of(level_, state, prey_).centre();
        return std::max(0.0, 400 - 3 * field_.ticks_between(corner, awaited));
    }
    const Vec place = nearest_in(places_hitting(level_, box_of(level_, state, prey_)), corner);
    const Player& player = lone_player(state);
    const std::int32_t dash_wait = is_dashing(level_, player) ? 0 : player.dash_ticks;
    return 0.7 * field_.ticks_between(corner, place) + std::max(state_of(state, prey_).timer, dash_wait);
}

Ticks Heuristic::ticks_to_arrive(const State& state, CellId cell, Ticks expected) {
    const Means means = means_of(level_, state);
    const Vec corner = state.bodies[first_chicken].corner;
    const Fixed fall = best_fall(level_, state);
    Estimate way;
    const auto find_in = [&](DistanceField& field, Ticks limit) {
        const auto look = [&] { return (way = field.from(cell, corner, fall, means)).ticks; };
        return cell != nothing && spread_until_found(field, limit, budget_, look) < never;
    };
    if (find_in(field_, expected + look_beyond))
        return way.ticks + (level_.mode == Mode::Fly && (prey_ == nothing || way.ticks > 20)
                                ? ticks_to_steer(level_, state, way.towards)
                                : 0);
    if (field_.frontier() < never && expected < never) return expected + look_beyond;
    if (find_in(loose_field(), never)) return no_way_penalty + way.ticks;
    return 2 * no_way_penalty + (goals_.empty() ? 0 : field_.ticks_between(corner, goals_.front().places.centre()));
}

Ticks Heuristic::ticks_left(Box places, std::uint32_t colours_on) {
    const Ticks ticks = spread_until_found(field_, never, budget_, [&] { return field_.from(places, colours_on); });
    return ticks < never ? ticks : no_way_penalty;
}

}  // namespace coop::solving
