#include "solver/plan.hpp"

#include "solver/tour.hpp"

namespace coop::solving {
namespace {

/// A tour takes time by the cube of its stops, so a level with more is planned in several.
constexpr std::size_t most_stops = 160;
/// A hub is a stop whose distance field is spread in full. Stops this near to one share its long distances.
constexpr Ticks near_a_hub = 100;

class Planner {
public:
    Planner(const Level& level, const NavMesh& mesh, const State& state, Budget& budget)
        : level_(level), mesh_(mesh), state_(state), budget_(budget) {}

    Plan run() {
        Plan plan{.colours = state_.chicken.colours};
        choose_stops();
        measure();
        const Waypoint exit{still_wanted(level_, state_, Kind::Exit)};
        std::vector<std::size_t> order;
        for (std::size_t n = 1; n < stops_.size(); ++n) {
            const bool is_coin = level_.kind_of(stops_[n]) == Kind::Coin;
            if (distances_[0][n] < never) order.push_back(n);
            if (distances_[0][n] >= never && is_coin) out_of_reach_.push_back(stops_[n]);
        }
        const bool has_keys = std::ranges::any_of(order, [&](std::size_t n) { return is_key(n); });
        const bool locked = has_keys && (!out_of_reach_.empty() || is_out_of_reach(exit));
        if (!locked) std::erase_if(order, [&](std::size_t n) { return is_key(n); });

        plan.wants_magnet = !out_of_reach_.empty() && level_.count(Kind::Magnet) > 0;
        if (plan.wants_magnet && !locked && state_.chicken.magnet > 0) return {{{out_of_reach_, true}}, plan.colours};
        for (const std::size_t n : shortest_tour(distances_, distances_onward(exit, locked), order, budget_))
            plan.waypoints.push_back({{stops_[n]}});
        if (!locked && later_.empty() && out_of_reach_.empty() && !exit.any_of.empty()) plan.waypoints.push_back(exit);
        if (plan.waypoints.empty()) plan.waypoints.push_back({out_of_reach_.empty() ? later_ : out_of_reach_});
        return plan;
    }

private:
    bool is_key(std::size_t stop) const { return level_.kind_of(stops_[stop]) == Kind::Key; }
    Box places(ThingId id) const { return places_touching(level_, state_, id); }
    Vec corner() const { return state_.bodies[chicken_id].corner; }

    DistanceField field_to(const Waypoint& waypoint, const NavMesh& mesh) const {
        return {level_, mesh, destinations(level_, state_, waypoint), is_bound_by_gravity(level_), budget_};
    }

    Ticks from_stop(const DistanceField& field, std::size_t stop) const {
        if (stop > 0) return field.from(places(stops_[stop]));
        const Ticks ticks = field.from(mesh_.cell_at(corner()), corner(), best_fall(level_, state_)).ticks;
        return ticks < never ? ticks : field.from(box_of(level_, state_, chicken_id));
    }

    bool is_out_of_reach(const Waypoint& waypoint) const {
        DistanceField field = field_to(waypoint, mesh_);
        field.spread_to(never);
        return !waypoint.any_of.empty() && from_stop(field, 0) >= never;
    }

    /// The chicken, then the nearest of the coins and keys that no wall or door shuts off.
    void choose_stops() {
        const Destination here{grown(unit_box(corner()), mesh_.cell_at(corner()) == nothing ? mesh_.cell_size : 0)};
        DistanceField around(level_, mesh_, {&here, 1}, false, budget_);
        around.spread_to(never);
        std::vector<std::pair<Ticks, ThingId>> by_distance;
        for (const Kind kind : {Kind::Coin, Kind::Key}) {
            if (kind == Kind::Coin && level_.goal != Goal::Coins) continue;
            for (const ThingId id : still_wanted(level_, state_, kind)) {
                const Ticks ticks = around.from(places(id));
                if (ticks < never) by_distance.emplace_back(ticks, id);
                if (ticks >= never && kind == Kind::Coin) out_of_reach_.push_back(id);
            }
        }
        std::ranges::sort(by_distance);
        stops_ = {chicken_id};
        for (const auto& [ticks, id] : by_distance) {
            if (stops_.size() <= most_stops) {
                stops_.push_back(id);
            } else if (level_.kind_of(id) == Kind::Coin) {
                later_.push_back(id);
            }
        }
    }

    void measure() {
        distances_.assign(stops_.size(), std::vector<Ticks>(stops_.size(), never));
        std::vector<std::size_t> hubs;
        for (std::size_t to = 1; to < stops_.size() && !budget_.is_over(); ++to) {
            DistanceField field = field_to({{stops_[to]}}, mesh_);
            field.spread_to(near_a_hub * 1.5);
            const bool borrows = std::ranges::any_of(hubs, [&](std::size_t hub) {
                return from_stop(field, hub) <= near_a_hub && distances_[to][hub] <= 4 * near_a_hub;
            });
            if (!borrows) hubs.push_back(to);
            for (std::size_t from = 0; from < stops_.size(); ++from) {
                Ticks& ticks = distances_[from][to];
                while ((ticks = from_stop(field, from)) > field.frontier() && !borrows && !budget_.is_over())
                    field.spread_to(std::min(ticks, field.frontier() * 1.5));
            }
            budget_.spend(stops_.size());
        }
        allow_going_via(distances_, budget_);
    }

    /// From each stop to whatever comes after this tour, so that the tour ends on the right side of any one-way drop.
    std::vector<Ticks> distances_onward(const Waypoint& exit, bool locked) const {
        Waypoint next{out_of_reach_.empty() ? later_ : out_of_reach_};
        if (next.any_of.empty()) next = exit;
        std::vector<Ticks> onward(stops_.size());
        if (next.any_of.empty() || stops_.size() <= 2) return onward;
        const NavMesh unlocked = locked ? build_nav_mesh(level_, ~0U, budget_) : NavMesh{};
        DistanceField field = field_to(next, locked ? unlocked : mesh_);
        field.spread_to(never);
        for (std::size_t n = 1; n < stops_.size(); ++n) onward[n] = field.from(places(stops_[n]));
        return onward;
    }

    const Level& level_;
    const NavMesh& mesh_;
    const State& state_;
    Budget& budget_;
    std::vector<ThingId> stops_;
    std::vector<ThingId> later_, out_of_reach_;  ///< The coins that are not in this tour.
    Distances distances_;
};

}  // namespace

bool is_still_wanted(const Level& level, const State& state, ThingId id) {
    return is_live(state, id) &&
           (level.kind_of(id) != Kind::Key || !has_colour_of(state.chicken.colours, level.things[id]));
}

std::vector<ThingId> still_wanted(const Level& level, const State& state, Kind kind) {
    std::vector<ThingId> ids;
    for (const ThingId id : level.ids(kind)) {
        if (is_still_wanted(level, state, id)) ids.push_back(id);
    }
    return ids;
}

Plan make_plan(const Level& level, const NavMesh& mesh, const State& state, Budget& budget) {
    return Planner(level, mesh, state, budget).run();
}

}  // namespace coop::solving
