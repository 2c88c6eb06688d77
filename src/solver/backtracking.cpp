#include "solver/backtracking.hpp"

#include <map>
#include <memory>
#include <set>

#include "game/goals.hpp"
#include "solver/earnings.hpp"
#include "solver/facts.hpp"
#include "solver/moves.hpp"
#include "solver/plan.hpp"

namespace coop::solving {
namespace {

constexpr std::size_t waypoints_per_leg = 4;
/// The next leg starts this long before the last waypoint, so that it can take it in a way that suits what follows.
constexpr std::int32_t overlap = 30;
constexpr std::uint64_t usual_stall_limit = 600'000;

/// Finer searches are slower, so coarse ones get further turns, each with a higher stall limit.
int fineness_in(int round) {
    constexpr std::array finenesses{0, 1, 2, 3, 0, finest, 1};
    return finenesses[static_cast<std::size_t>(round) % finenesses.size()];
}

/// The state where a leg ended, and the plan from there. The search can go back to it.
struct SavePoint {
    State state;
    std::shared_ptr<const Plan> plan;
};

class Backtracker {
public:
    explicit Backtracker(SearchContext& context) : context_(context), level_(context.level), budget_(context.budget) {
        saves_.push_back({start(level_)});
        budget_.note_coins_left(level_.coins_needed);
    }

    Attempt run() {
        while (saves_.back().state.status != Status::Won && !budget_.is_over() && !best_.tried_everything) advance();
        best_.won = saves_.back().state.status == Status::Won;
        return best_;
    }

private:
    const NavMesh& mesh_for(const State& state) {
        const MeshKey key = mesh_key_for(level_, state, context_.all);
        if (mesh_.cells.empty() || mesh_.key != key) {
            mesh_ = {};
            mesh_ = build_nav_mesh(level_, context_.terrain, key, budget_);
        }
        return mesh_;
    }

    Kind kind_of(const Waypoint& waypoint) const { return level_.kind_of(waypoint.any_of.front()); }

    bool is_wanted(const Waypoint& waypoint, const State& state) const {
        if (waypoint.score > 0) return state.score < waypoint.score;
        return std::ranges::all_of(waypoint.any_of, [&](ThingId id) { return is_still_wanted(level_, state, id); });
    }

    /// What is left of the save point's plan, up to and including its next key. An enemy is a waypoint for each hit.
    std::vector<Waypoint> rest_of_plan(const SavePoint& save, std::size_t most) const {
        if (!save.plan || save.plan->colours != lone_player(save.state).colours) return {};
        if (save.plan->set != colours_set(level_, save.state)) return {};
        std::vector<const Waypoint*> left;
        for (const Waypoint& waypoint : save.plan->waypoints) {
            if (!waypoint.any_of.empty() && is_wanted(waypoint, save.state)) left.push_back(&waypoint);
        }
        // What was meant to end the game may have been taken in passing. Then another of its kind must wait till last.
        const auto ending = std::find_if(left.rbegin(), left.rend(), [&](const Waypoint* waypoint) {
            return context_.all && ends_the_game(level_, kind_of(*waypoint));
        });
        const Waypoint* const last = ending != left.rend() ? *ending : nullptr;

        std::vector<Waypoint> rest;
        const auto add = [&](Waypoint waypoint, std::int32_t from, std::int32_t to) {
            for (waypoint.hits_left = from; waypoint.hits_left >= to && rest.size() < most; --waypoint.hits_left)
                rest.push_back(waypoint);
        };
        const auto spare_hits = [&](const Waypoint& waypoint) {
            return has(kind_of(waypoint), Prey) ? hits_left(level_, save.state, waypoint.any_of.front()) - 1 : 0;
        };
        for (const Waypoint* waypoint : left) {
            add(*waypoint, spare_hits(*waypoint), waypoint == last ? 1 : 0);
            if (rest.size() == most || opens_a_way(level_, save.state, waypoint->any_of.front())) return rest;
        }
        if (last != nullptr) add(*last, 0, 0);
        return rest;
    }

    void advance() {
        SavePoint& save = saves_.back();
        std::vector<Waypoint> next = rest_of_plan(save, waypoints_per_leg);
        if (next.empty()) {
            save.plan = std::make_shared<Plan>(make_plan(context_, mesh_for(save.state), save.state));
            next = rest_of_plan(save, waypoints_per_leg);
        }
        if (next.empty()) {
            best_.tried_everything = true;
            return;
        }
        // Where a chase will end is not known, so only more hits on the same enemy can follow it in one leg.
        const auto chase = std::ranges::adjacent_find(
            next, [&](const Waypoint& a, const Waypoint& b) { return has(kind_of(a), Prey) && a.any_of != b.any_of; });
        if (chase != next.end()) next.erase(chase + 1, next.end());
        const LegResult result = search_from(saves_.size() - 1, {next, 0, usual_stall_limit});
        if (result.found) return;
        const std::size_t reached = std::min(result.waypoints_reached, next.size() - 1);
        const Waypoint unreached = next[reached];
        next.resize(reached);
        if (!next.empty() && !search_from(saves_.size() - 1, {next, 0, usual_stall_limit}, 0).found)
            return backtrack(next.back());
        if (!next.empty() && would_end_too_soon(unreached, saves_.back().state)) return;
        backtrack(unreached);
    }

    bool would_end_too_soon(const Waypoint& waypoint, const State& state) const {
        if (!context_.all || kind_of(waypoint) == Kind::Exit || !ends_the_game(level_, kind_of(waypoint))) return false;
        if (kind_of(waypoint) == Kind::Coin) return state.coins_left == 1 && chicks_left(level_, state) > 0;
        return waypoint.hits_left == 0 && enemies_left(level_, state) == 1 && !has_taken_all(level_, state);
    }

    /// How much a win still has to take or beat.
    std::uint32_t things_left(const State& state) const {
        const std::uint32_t chicks = context_.all ? chicks_left(level_, state) : 0;
        const std::uint32_t coins = context_.all || level_.goal == Goal::Coins ? state.coins_left : 0;
        return coins + chicks + (level_.goal == Goal::Beat ? enemies_left(level_, state) : 0);
    }

    /// Tries for `waypoint` with ever finer and longer searches: from here, and from save points further and further
    /// back, since it may have had to come before something that has been done. Each failure of the same waypoint
    /// starts from where the last left off.
    void backtrack(const Waypoint& waypoint) {
        if (!is_wanted(waypoint, saves_.back().state)) return;
        const std::uint64_t steps_before = budget_.steps();
        bool exhausted_before = false;
        for (int& failures = failures_[waypoint.any_of.front()]; !budget_.is_over() && !best_.tried_everything;) {
            const int round = failures++;
            const LegResult result = try_from_save_points(waypoint, round);
            if (result.found || turn_to_earning()) return;
            // Once a search has run out of states, finer ones seldom do better, so they get only part of the budget.
            exhausted_before |= result.tried_everything;
            best_.tried_everything = (result.tried_everything && fineness_in(round) == finest) ||
                                     (exhausted_before && budget_.steps() - steps_before > budget_.limit() / 8);
        }
    }

    /// The way that the field sees may not be there, so each telling score is gone for once, in case it opens another.
    bool turn_to_earning() {
        SavePoint& save = saves_.back();
        const std::int64_t score = next_telling_score(level_, save.state);
        if (score == 0 || !scores_tried_.insert(score).second) return false;
        save.plan = std::make_shared<Plan>(make_plan(context_, mesh_for(save.state), save.state, true));
        return true;
    }

    LegResult try_from_save_points(const Waypoint& waypoint, int round) {
        const std::uint64_t stall_limit = usual_stall_limit * 2 << std::min(round * 2 / 3, 20);
        bool tried_everything = true;
        for (std::size_t back = 0;; back = std::max<std::size_t>(1, 2 * back)) {
            const std::size_t save = saves_.size() - 1 - std::min(back, saves_.size() - 1);
            for (std::vector<Waypoint>& way : ways_to(waypoint, saves_[save], round)) {
                LegResult result = search_from(
                    save, {std::move(way), fineness_in(round), back == 0 ? stall_limit : stall_limit / 3}, 0);
                if (result.found) return result;
                tried_everything &= result.tried_everything;
            }
            if (save == 0 || budget_.is_over()) return {.tried_everything = tried_everything && save == 0};
        }
    }

    /// The legs that might get to `waypoint`, or bring it nearer: straight there, by a switch or a magnet, or for a
    /// key.
    std::vector<std::vector<Waypoint>> ways_to(Waypoint waypoint, const SavePoint& save, int round) const {
        const State& state = save.state;
        const Kind kind = level_.kind_of(waypoint.any_of.front());
        std::vector<std::vector<Waypoint>> ways;
        if (kind == Kind::Exit && things_left(state) > 0) {
            // The things still out were taken in an order that led away from the exit, so try another.
            std::vector<Waypoint> way = rest_of_plan(save, 2 * waypoints_per_leg);
            std::erase_if(way, [&](const Waypoint& w) { return level_.kind_of(w.any_of.front()) == Kind::Exit; });
            if (way.empty()) return ways;
            std::rotate(way.begin(), way.end() - 1 - round % std::ssize(way), way.end());
            if (way.size() < things_left(state)) return ways;
            way.push_back(waypoint);
            return {way};
        }
        if (would_end_too_soon(waypoint, state)) return ways;
        waypoint.by_magnet = kind == Kind::Coin && lone_player(state).magnet > 0;
        // The field leads to a switch by itself, unless it sees a way round the gate that is not really there.
        if (std::optional<Waypoint> first = switch_to_try(save, round)) ways.push_back({*first, waypoint});
        ways.push_back({waypoint});
        const Waypoint magnet{still_wanted(level_, state, Kind::Magnet)};
        Waypoint key;
        for (ThingId id = 0; id < level_.vanishing_end; ++id) {
            if (is_still_wanted(level_, state, id) && opens_a_way(level_, state, id)) key.any_of.push_back(id);
        }
        if (kind == Kind::Coin && !magnet.any_of.empty()) ways.push_back({magnet, {waypoint.any_of, true}});
        if (!opens_a_way(level_, state, waypoint.any_of.front()) && !key.any_of.empty() &&
            (&save == &saves_.back() || round > 1))
            ways.push_back({key});
        return ways;
    }

    /// The switches of one colour, a different one in each round: that of the nearest gate or the like first.
    std::optional<Waypoint> switch_to_try(const SavePoint& save, int round) const {
        if (&save != &saves_.back()) return std::nullopt;
        std::vector<std::pair<std::int64_t, std::int32_t>> gates;
        for (const ThingId id : level_.conditional) {
            const Thing& gate = level_.thing(id);
            const std::int64_t distance = length_squared(gate.box.corner() - save.state.bodies[first_chicken].corner);
            if (gate.kind == Kind::Gate) gates.emplace_back(distance, gate.colour);
            for (const std::int32_t any_colour : {gate.while_colour, gate.unless_colour}) {
                if (any_colour != 0) gates.emplace_back(distance, any_colour - 1);
            }
        }
        std::ranges::sort(gates);
        std::vector<std::int32_t> colours;
        for (const auto& [distance, colour] : gates) {
            if (std::ranges::count(colours, colour) == 0) colours.push_back(colour);
        }
        if (round >= std::ssize(colours)) return std::nullopt;
        const std::int32_t colour = colours[static_cast<std::size_t>(round)];
        Waypoint waypoint{.turns_on = (save.state.colours_on >> colour & 1) == 0};
        for (const ThingId id : level_.ids(Kind::Switch)) {
            const Thing& thing = level_.thing(id);
            if (thing.colour == colour && (waypoint.turns_on || thing.time == 0)) waypoint.any_of.push_back(id);
        }
        return waypoint.any_of.empty() ? std::nullopt : std::optional(waypoint);
    }

    /// Searches from a save point. If that succeeds, a new one replaces the save points after it.
    LegResult search_from(std::size_t save, Leg leg, std::int32_t stop_short = overlap) {
        const State& from = saves_[save].state;
        LegResult result = search(context_, mesh_for(from), from, leg);
        if (!result.found || verify_and_save(save, leg, result.keys, stop_short)) return result;
        leg.exact = true;
        result = search(context_, mesh_for(from), from, leg);
        result.found = result.found && verify_and_save(save, leg, result.keys, stop_short);
        return result;
    }

    /// Replays `keys` with nothing culled, and adds a save point if they still complete the leg.
    bool verify_and_save(std::size_t save, const Leg& leg, const std::vector<Keys>& keys, std::int32_t stop_short) {
        const State& from = saves_[save].state;
        CulledState culled{from, std::vector<std::uint64_t>(from.gone.size())};
        LegProgress progress;
        std::int32_t first_reached = 0;
        for (std::size_t n = 0; n < keys.size() && !progress.safe; ++n) {
            if (!context_.simulator.play(culled.state, keys[n])) return false;
            update_progress(context_, culled, leg, progress);
            if (first_reached == 0 && progress.waypoints > 0) first_reached = culled.state.tick;
        }
        if (!progress.safe) return false;
        const bool won = culled.state.status == Status::Won;
        const std::int32_t end = won ? progress.since : std::max(first_reached, progress.since - stop_short);
        add_save_point(save, std::span(keys).first(static_cast<std::size_t>(end - from.tick)));
        return true;
    }

    void add_save_point(std::size_t after, std::span<const Keys> keys) {
        saves_.resize(after + 1);
        SavePoint save = saves_.back();
        keys_.resize(static_cast<std::size_t>(save.state.tick));
        keys_.insert(keys_.end(), keys.begin(), keys.end());
        for (const Keys held : keys) context_.simulator.play(save.state, held);
        const bool hunts = level_.goal == Goal::Beat || (save.plan && save.plan->earns);
        if (hunts && save.state.spawned != saves_.back().state.spawned) save.plan = nullptr;
        if (save.plan && save.plan->until_score > 0 && save.state.score >= save.plan->until_score) save.plan = nullptr;
        if (save.plan && save.plan->wants_magnet && lone_player(save.state).magnet > 0) save.plan = nullptr;
        if (things_left(save.state) <= fewest_left_ || save.state.status == Status::Won) {
            fewest_left_ = things_left(save.state);
            best_.keys = keys_;
            budget_.note_coins_left(save.state.coins_left);
        }
        const std::size_t size = bytes_in(save.state);
        if (saves_.size() > 2 && saves_.size() * size > budget_.memory_for_save_points())
            saves_.erase(saves_.begin() + 1);
        saves_.push_back(std::move(save));
    }

    SearchContext& context_;
    const Level& level_;
    Budget& budget_;
    NavMesh mesh_;
    std::deque<SavePoint> saves_;
    std::vector<Keys> keys_;  ///< From the start to the last save point.
    std::map<ThingId, int> failures_;
    std::set<std::int64_t> scores_tried_;
    Attempt best_;
    std::uint32_t fewest_left_ = nothing;
};

}  // namespace

Attempt find_win(SearchContext& context) { return Backtracker(context).run(); }

}  // namespace coop::solving
