#include "solver/plan.hpp"

#include "solver/distance_field.hpp"
#include "solver/earnings.hpp"
#include "solver/facts.hpp"

namespace coop::solving {
namespace {

// ---- A short way through a set of targets, where going may take longer than coming back.

/// `distances[from][to]`, which may be `never`. Target 0 is the start.
using Distances = std::vector<std::vector<Ticks>>;

/// Stands for `never` in sums, where it must outweigh any real tour without drowning the rest.
constexpr Ticks no_way = 1e8;
constexpr Ticks least_gain = 0.01;
constexpr int most_passes = 40;
constexpr std::size_t sums_per_step = 128;

/// Nearest first, then improved by reversing one stretch or swapping two, for as long as either helps.
class Tour {
public:
    Tour(const Distances& distances, const std::vector<Ticks>& onward, std::vector<std::size_t> targets)
        : distances_(distances), onward_(onward), order_(std::move(targets)) {
        order_.insert(order_.begin(), 0);
        for (auto at = order_.begin(); at + 1 != order_.end(); ++at) {
            const auto from_here = [&](std::size_t target) { return distances[*at][target]; };
            std::iter_swap(at + 1, std::ranges::min_element(at + 1, order_.end(), {}, from_here));
        }
    }

    bool reverse_stretches() {
        bool gained = false;
        for (std::size_t first = 1; first < order_.size(); ++first) {
            Ticks inside = 0;
            for (std::size_t last = first + 1; last < order_.size(); ++last) {
                inside += link(last, last - 1) - link(last - 1, last);
                const Ticks before = link(first - 1, first) + link(last, last + 1);
                if (link(first - 1, last) + inside + link(first, last + 1) > before - least_gain) continue;
                std::reverse(at(first), at(last + 1));
                gained = true;
                break;
            }
        }
        return gained;
    }

    bool swap_stretches() {
        bool gained = false;
        for (std::size_t a = 1; a < order_.size(); ++a) {
            for (std::size_t b = a + 1; b < order_.size(); ++b) {
                for (std::size_t end = b + 1; end <= order_.size(); ++end) {
                    const Ticks before = link(a - 1, a) + link(b - 1, b) + link(end - 1, end);
                    if (link(a - 1, b) + link(end - 1, a) + link(b - 1, end) > before - least_gain) continue;
                    std::rotate(at(a), at(b), at(end));
                    gained = true;
                }
            }
        }
        return gained;
    }

    std::vector<std::size_t> targets() const { return {order_.begin() + 1, order_.end()}; }

private:
    std::vector<std::size_t>::iterator at(std::size_t n) { return order_.begin() + static_cast<std::ptrdiff_t>(n); }

    /// The cost between two positions in the order. One past the last is the end.
    Ticks link(std::size_t from, std::size_t to) const {
        return std::min(no_way, to == order_.size() ? onward_[order_[from]] : distances_[order_[from]][order_[to]]);
    }

    const Distances& distances_;
    const std::vector<Ticks>& onward_;
    std::vector<std::size_t> order_;
};

/// Shortens each distance that is shorter by way of other targets.
void allow_going_via(Distances& distances, Budget& budget) {
    const std::size_t count = distances.size();
    for (std::size_t via = 1; via < count; ++via) {
        for (std::vector<Ticks>& from : distances) {
            for (std::size_t to = 0; to < count; ++to) from[to] = std::min(from[to], from[via] + distances[via][to]);
        }
    }
    budget.spend(count * count * count / sums_per_step);
}

/// Puts `targets` in a good order. `onward[n]` is the cost of ending at target n.
std::vector<std::size_t> shortest_tour(const Distances& distances, const std::vector<Ticks>& onward,
                                       std::vector<std::size_t> targets, Budget& budget) {
    const std::size_t count = targets.size();
    Tour tour(distances, onward, std::move(targets));
    for (int pass = 0; pass < most_passes && !budget.is_over(); ++pass) {
        budget.spend(count * count * count / sums_per_step);
        const bool reversed = tour.reverse_stretches();
        if (!tour.swap_stretches() && !reversed) break;
    }
    return tour.targets();
}

// ---- Choosing the targets, and measuring between them.

/// A tour takes time by the cube of its targets, so a level with more is planned in several.
constexpr std::size_t most_targets = 160;
/// A hub is a target whose distance field is spread in full. Targets this near to one share its long distances.
constexpr Ticks near_a_hub = 100;
/// The cost of ending a tour at a target that leaves the game won before it.
constexpr Ticks wrong_ending = 1e5;

class Planner {
public:
    /// One that `earns` also visits whatever adds to the score, until that changes something. One that
    /// `may_glean` turns first to bumpers and emitted coins, if the rest would not be enough.
    Planner(const SearchContext& context, const NavMesh& mesh, const State& state, bool earns, bool may_glean)
        : context_(context),
          level_(context.level),
          mesh_(mesh),
          state_(state),
          budget_(context.budget),
          until_score_(next_telling_score(level_, state)),
          earns_((earns || lacks_score()) && until_score_ > 0),
          may_glean_(may_glean) {}

    Plan run() {
        Plan plan{.colours = lone_player(state_).colours,
                  .set = colours_set(level_, state_),
                  .until_score = until_score_,
                  .earns = earns_};
        choose_targets();
        measure();
        const Waypoint exit{still_wanted(level_, state_, Kind::Exit)};
        std::vector<std::size_t> order;
        for (std::size_t n = 1; n < targets_.size(); ++n) {
            if (distances_[0][n] < never) order.push_back(n);
            if (distances_[0][n] >= never && is_needed(targets_[n])) out_of_reach_.push_back(targets_[n]);
        }
        if (until_score_ > 0 && !earns_ && (!out_of_reach_.empty() || awaits_a_score() || is_out_of_reach(exit)))
            return Planner(context_, mesh_, state_, true, may_glean_).run();
        if (earns_) spare_enemies_if_coins_will_do(order);
        const bool has_keys = std::ranges::any_of(order, [&](std::size_t n) { return is_key(n); });
        const bool locked = has_keys && (!out_of_reach_.empty() || is_out_of_reach(exit) ||
                                         (lacks_score() && score_after(order) < level_.target));
        if (!locked) std::erase_if(order, [&](std::size_t n) { return !is_wanted_for_itself(targets_[n]); });
        if (earns_ && !locked && (order.empty() || (may_glean_ && score_after(order) < until_score_)) && can_glean()) {
            plan.waypoints = {{.any_of = {first_chicken}, .score = state_.score + 1}};
            return plan;
        }

        plan.wants_magnet = !out_of_reach_.empty() && level_.count(Kind::Magnet) > 0;
        if (plan.wants_magnet && !locked && lone_player(state_).magnet > 0)
            return {{{next_after_tour().any_of, true}}, plan.colours, plan.set};
        std::int64_t score = state_.score;
        for (const std::size_t n : shortest_tour(distances_, distances_onward(exit, locked), order, budget_)) {
            if (earns_ && score >= until_score_) break;
            plan.waypoints.push_back({{targets_[n]}});
            score += score_left_in(level_, state_, targets_[n]);
            if (earns_ && level_.things[targets_[n]].emit != 0) return plan;  // What comes out of it may not last.
        }
        const bool is_last =
            !locked && !lacks_score() && later_.empty() && out_of_reach_.empty() && (!earns_ || order.empty());
        if (is_last && !exit.any_of.empty()) plan.waypoints.push_back(exit);
        if (plan.waypoints.empty()) plan.waypoints.push_back(next_after_tour());
        return plan;
    }

private:
    /// Any one of the things that the tour leaves out. Enemies are hunted one at a time, and last.
    Waypoint next_after_tour() const {
        std::vector<ThingId> ids = out_of_reach_.empty() ? later_ : out_of_reach_;
        const auto is_prey = [&](ThingId id) { return has(level_.kind_of(id), Prey); };
        if (!ids.empty() && std::ranges::all_of(ids, is_prey)) return {{ids.front()}};
        std::erase_if(ids, is_prey);
        return {ids};
    }

    bool lacks_score() const { return level_.goal == Goal::Score && state_.score < level_.target; }

    /// Whether every enemy that must still be beaten waits for a higher score, or all else that a win needs does.
    bool awaits_a_score() const {
        const auto all_wait = [&](const auto& counts) {
            const auto is_due = [&](ThingId id) { return counts(id) && level_.thing(id).after <= state_.score; };
            return std::ranges::any_of(later_, counts) && std::ranges::none_of(later_, is_due) &&
                   std::ranges::none_of(targets_, counts);
        };
        return all_wait([&](ThingId id) { return level_.has(id, Prey); }) ||
               all_wait([&](ThingId id) { return is_needed(id); });
    }

    /// Whether there is a score to be had that no tour can plan for.
    bool can_glean() const {
        const auto is_to_be_had = [&](const Emitted& each) { return !each.gone && pays(level_, each.id); };
        return std::ranges::any_of(state_.emitted, is_to_be_had) || !sources_of_score(level_, state_).empty();
    }

    std::int64_t score_after(const std::vector<std::size_t>& order) const {
        std::int64_t score = state_.score;
        for (const std::size_t n : order) score += score_left_in(level_, state_, targets_[n]);
        return score;
    }

    /// Whether no win can do without it.
    bool is_needed(ThingId id) const {
        const Kind kind = level_.kind_of(id);
        if (!coop::is_needed(level_, id)) return false;
        if (has(kind, Prey)) return level_.goal == Goal::Beat;
        return kind == Kind::Coin ? context_.all || level_.goal == Goal::Coins : context_.all && kind == Kind::Chick;
    }

    bool is_wanted_for_itself(ThingId id) const {
        return is_needed(id) || (earns_ && score_left_in(level_, state_, id) > 0);
    }

    bool is_worth_a_visit(ThingId id) const {
        if (is_needed(id)) return true;
        return !must_wait_for(id) && (is_wanted_for_itself(id) || opens_a_way(level_, state_, id));
    }

    /// Whether it is away until a score or a colour brings it.
    bool must_wait_for(ThingId id) const {
        return level_.things[id].after > state_.score || waits_for_a_colour(state_, level_.things[id]);
    }

    void spare_enemies_if_coins_will_do(std::vector<std::size_t>& order) const {
        const auto is_spare = [&](std::size_t n) {
            return has(level_.kind_of(targets_[n]), Prey) && !is_needed(targets_[n]) && !is_key(n);
        };
        std::int64_t score = state_.score;
        for (const std::size_t n : order) score += is_spare(n) ? 0 : score_left_in(level_, state_, targets_[n]);
        if (score >= until_score_) std::erase_if(order, is_spare);
    }

    bool is_key(std::size_t target) const { return opens_a_way(level_, state_, targets_[target]); }
    Box places(ThingId id) const { return places_touching(level_, state_, id); }
    Vec corner() const { return state_.bodies[first_chicken].corner; }

    DistanceField field_to(const Waypoint& waypoint, const NavMesh& mesh) const {
        return {level_, mesh, destinations(level_, context_.terrain, state_, waypoint), Rules::Strict, budget_};
    }

    Ticks from_target(const DistanceField& field, std::size_t target) const {
        if (target > 0) return field.from(places(targets_[target]), state_.colours_on);
        const Ticks ticks =
            field.from(mesh_.cell_at(corner()), corner(), best_fall(level_, state_), means_of(level_, state_)).ticks;
        return ticks < never ? ticks : field.from(box_of(level_, state_, first_chicken), state_.colours_on);
    }

    bool is_out_of_reach(const Waypoint& waypoint) const {
        if (waypoint.any_of.empty()) return false;
        if (std::ranges::all_of(waypoint.any_of, [&](ThingId id) { return must_wait_for(id); })) return true;
        DistanceField field = field_to(waypoint, mesh_);
        field.spread_to(never);
        return from_target(field, 0) >= never;
    }

    /// The chicken, then the nearest of the things to visit that no wall or door shuts off.
    void choose_targets() {
        const Destination here{grown(unit_box(corner()), mesh_.cell_at(corner()) == nothing ? mesh_.cell_size : 0)};
        DistanceField around(level_, mesh_, {&here, 1}, Rules::Loose, budget_);
        around.spread_to(never);
        std::vector<std::pair<Ticks, ThingId>> by_distance;
        for (const Kind kind :
             {Kind::Key, Kind::Coin, Kind::Chick, Kind::Fox, Kind::Hawk, Kind::Heart, Kind::Magnet, Kind::Bale}) {
            for (const ThingId id : still_wanted(level_, state_, kind)) {
                if (!is_worth_a_visit(id)) continue;
                if (is_away(state_, id) && !is_optional(level_.things[id])) {
                    later_.push_back(id);
                    continue;
                }
                // An enemy may be shot or lured from afar.
                const Ticks ticks = has(kind, Prey) ? 0 : around.from(places(id), 0);
                if (ticks < never) by_distance.emplace_back(ticks, id);
                if (ticks >= never && is_needed(id)) out_of_reach_.push_back(id);
            }
        }
        std::ranges::stable_sort(later_, {}, [&](ThingId id) { return level_.thing(id).after; });
        std::ranges::sort(by_distance);
        is_crowded_ = by_distance.size() > most_targets;
        targets_ = {first_chicken};
        for (const auto& [ticks, id] : by_distance) {
            if (targets_.size() <= most_targets) {
                targets_.push_back(id);
            } else if (is_wanted_for_itself(id)) {
                later_.push_back(id);
            }
        }
    }

    /// As `from_target`, once the field has spread far enough to be sure.
    Ticks spread_to_target(DistanceField& field, std::size_t target) const {
        Ticks ticks = 0;
        while ((ticks = from_target(field, target)) > field.frontier() && !budget_.is_over())
            field.spread_to(std::min(ticks, field.frontier() * 1.5));
        return ticks;
    }

    /// Spreads a hub's field over its neighbourhood, and on until it meets a target that is nearer to the chicken.
    /// Longer distances then come from going by way of other targets.
    void spread_to_neighbours(DistanceField& field, std::size_t hub) const {
        field.spread_to(4 * near_a_hub);
        while (field.frontier() < never && !budget_.is_over()) {
            for (std::size_t nearer = 0; nearer < hub; ++nearer) {
                if (from_target(field, nearer) < never) return;
            }
            field.spread_to(field.frontier() * 1.5);
        }
    }

    void measure() {
        distances_.assign(targets_.size(), std::vector<Ticks>(targets_.size(), never));
        std::vector<std::size_t> hubs;
        for (std::size_t to = 1; to < targets_.size() && !budget_.is_over(); ++to) {
            DistanceField field = field_to({{targets_[to]}}, mesh_);
            field.spread_to(near_a_hub * 1.5);
            const bool borrows = std::ranges::any_of(hubs, [&](std::size_t hub) {
                return from_target(field, hub) <= near_a_hub && distances_[to][hub] <= 4 * near_a_hub;
            });
            if (!borrows) hubs.push_back(to);
            if (!borrows && is_crowded_) spread_to_neighbours(field, to);
            for (std::size_t from = 0; from < targets_.size(); ++from)
                distances_[from][to] =
                    borrows || is_crowded_ ? from_target(field, from) : spread_to_target(field, from);
            budget_.spend(targets_.size());
        }
        allow_going_via(distances_, budget_);
    }

    std::uint32_t colours_to_be_set() const {
        std::uint32_t colours = 0;
        for (const ThingId id : targets_) colours |= bit_of_colour(level_.things[id].sets);
        return colours;
    }

    /// From each target to whatever comes after this tour, so that the tour ends on the right side of any one-way drop.
    std::vector<Ticks> distances_onward(const Waypoint& exit, bool locked) const {
        Waypoint next = next_after_tour();
        if (next.any_of.empty()) next = exit;
        if (is_crowded_ && out_of_reach_.empty()) next.any_of.resize(std::min(next.any_of.size(), most_targets));
        std::vector<Ticks> onward(targets_.size());
        for (std::size_t n = 1; n < targets_.size() && next.any_of.empty(); ++n)
            onward[n] = ends_the_game(level_, level_.kind_of(targets_[n])) ? 0 : wrong_ending;
        if (next.any_of.empty() || targets_.size() <= 2) return onward;
        const MeshKey by_then{.colours = locked ? ~0U : mesh_.key.colours,
                              .score = earns_ ? until_score_ : mesh_.key.score,
                              .set = mesh_.key.set | (locked ? colours_to_be_set() : 0)};
        const NavMesh opened =
            locked || earns_ ? build_nav_mesh(level_, context_.terrain, by_then, budget_) : NavMesh{};
        DistanceField field = field_to(next, locked || earns_ ? opened : mesh_);
        for (std::size_t n = 1; n < targets_.size(); ++n) onward[n] = spread_to_target(field, n);
        return onward;
    }

    const SearchContext& context_;
    const Level& level_;
    const NavMesh& mesh_;
    const State& state_;
    Budget& budget_;
    std::int64_t until_score_;
    bool earns_, may_glean_;
    bool is_crowded_ = false;  ///< There is too much for one tour, so this one is measured more roughly.
    std::vector<ThingId> targets_;
    std::vector<ThingId> later_, out_of_reach_;  ///< The things that are not in this tour.
    Distances distances_;
};

}  // namespace

Plan make_plan(const SearchContext& context, const NavMesh& mesh, const State& state, bool must_earn) {
    return Planner(context, mesh, state, must_earn, !must_earn).run();
}

}  // namespace coop::solving
