#include "solver/heuristic.hpp"

#include "collision/free_space.hpp"
#include "game/parts/attacks.hpp"
#include "solver/earnings.hpp"
#include "solver/facts.hpp"
#include "solver/moves.hpp"

namespace coop::solving {
namespace {

/// How much further than expected the field is spread.
constexpr Ticks look_beyond = 90;
/// Added at a place that a coin only passes, and at one where nothing is to be had but by waiting.
constexpr Ticks passing_penalty = 20, waiting_penalty = 90;
/// The most that the last stretch to a moving coin counts for.
constexpr Ticks longest_catch = 40;
constexpr int rings = 8;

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
    // Its attacks take it anywhere near, so being far from its place counts for less than being far from it.
    for (int ring = 1; enemy.attacks != 0 && ring <= rings; ++ring) {
        const Fixed radius = std::clamp(enemy.range, px(256), px(1024)) / rings * ring;
        all.push_back({grown(roamed, radius), 0.3 * radius / speed});
    }
    if (level.mode != Mode::Fly) return;
    for (const Vec place : terrain.firing_places(roamed.centre()))
        all.push_back({unit_box(place), 20 + 1.1 * length(place - roamed.centre()) / speed});
}

/// Roughly how long an enemy's armour will go on turning hits.
Ticks ticks_guarded(const Level& level, const State& state, ThingId id) {
    constexpr Ticks usual_attack = 30;
    const Thing& enemy = level.thing(id);
    if (enemy.armoured == 0 || enemy.attacks == 0) return 0;
    const ThingState kept = state_of(state, id);
    const Attacking now = kept.attacking;
    const auto& attacks = level.attacks_of(enemy);
    const Attack* attack = attack_of(level, state, id);
    if (attack == nullptr) return usual_attack + std::ranges::max(attacks, {}, &Attack::tell).tell;
    Ticks ticks = now.stage == Attacking::Strike ? usual_attack / 2 : 0;
    if (now.stage == Attacking::Tell) ticks = usual_attack + now.ticks_left;
    // An attack with no rest is no opening, so those that follow it count too.
    for (std::size_t n = 0; n < attacks.size() && attack->rest == 0; ++n) {
        const Attack& later = attacks[(static_cast<std::size_t>(now.next) + n) % attacks.size()];
        if (!is_used_after(later, kept.count)) continue;
        attack = &later;
        ticks += usual_attack + later.tell;
    }
    return ticks;
}

}  // namespace

bool is_on_the_move(const Level& level, const Waypoint& waypoint) {
    return waypoint.score > 0 || std::ranges::any_of(waypoint.any_of, [&](ThingId id) { return level.has(id, Loose); });
}

std::vector<Destination> destinations(const Level& level, const Terrain& terrain, const State& state,
                                      const Waypoint& waypoint, std::span<const Sighting> forecast) {
    const Vec size = level.chicken().box.size();
    std::vector<Destination> all;
    for (const auto& [id, box, is_last] : forecast) {
        const bool wanted = waypoint.score > 0 ? pays(level, id) : std::ranges::count(waypoint.any_of, id) > 0;
        if (wanted) all.push_back({forbidden_by(box, size), is_last ? 0 : passing_penalty});
    }
    if (waypoint.score > 0) {
        for (const ThingId id : sources_of_score(level, state)) {
            const bool pays_at_once = level.thing(id).value > 0 && is_live(state, id);
            all.push_back({grown(places_touching(level, state, id), pixel), pays_at_once ? 0 : waiting_penalty});
        }
        return all;
    }
    for (const ThingId id : waypoint.any_of) {
        if (has(level.kind_of(id), Prey)) {
            add_hunting_grounds(level, terrain, state, id, all);
            continue;
        }
        if (!forecast.empty() && level.has(id, Loose) && is_live(state, id)) continue;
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

Heuristic::Heuristic(const Level& level, const NavMesh& mesh, const Waypoint& waypoint, std::vector<Destination> goals,
                     Budget& budget)
    : level_(level),
      mesh_(mesh),
      budget_(budget),
      waypoint_(waypoint),
      goals_(std::move(goals)),
      prey_(level.has(waypoint.any_of.front(), Prey) ? waypoint.any_of.front() : nothing),
      catches_(is_on_the_move(level, waypoint)),
      field_(level, mesh, goals_, Rules::Strict, budget) {}

DistanceField& Heuristic::loose_field() {
    if (!is_bound_by_gravity(level_) && !mesh_.has_gates) return field_;
    if (!loose_field_) loose_field_.emplace(level_, mesh_, goals_, Rules::Loose, budget_);
    return *loose_field_;
}

Ticks Heuristic::ticks_left(const State& state, CellId cell, Ticks expected) {
    return ticks_to_arrive(state, cell, expected) + (prey_ != nothing ? ticks_to_hit(state)
                                                     : catches_       ? ticks_to_catch(state)
                                                                      : 0);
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
    const Ticks guarded = ticks_guarded(level_, state, prey_);
    // Once it is attacking, it comes to the chicken.
    const double share = guarded > 0 && attack_of(level_, state, prey_) != nullptr ? 0.3 : 0.7;
    return share * field_.ticks_between(corner, place) + std::max(state_of(state, prey_).timer, dash_wait) + guarded;
}

/// The same, to the nearest of the moving coins that would do.
Ticks Heuristic::ticks_to_catch(const State& state) const {
    const Vec corner = state.bodies[first_chicken].corner;
    Ticks least = longest_catch;
    const auto consider = [&](ThingId id) {
        least =
            std::min(least, 0.7 * field_.ticks_between(corner, nearest_in(places_touching(level_, state, id), corner)));
    };
    if (waypoint_.score == 0) {
        std::ranges::for_each(waypoint_.any_of, consider);
        return least;
    }
    for (const Emitted& each : state.emitted) {
        if (!each.gone && pays(level_, each.id)) consider(each.id);
    }
    budget_.spend(state.emitted.size() / 16);
    return least;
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
