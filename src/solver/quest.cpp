#include "solver/quest.hpp"

#include <map>
#include <memory>

#include "solver/moves.hpp"
#include "solver/plan.hpp"

namespace coop::solving {
namespace {

constexpr std::size_t waypoints_per_leg = 4;
/// The next leg starts this long before the last waypoint, so that it can take it in a way that suits what follows.
constexpr std::int32_t overlap = 30;
constexpr std::uint64_t usual_patience = 600'000;

/// Finer searches are slower, so coarse ones get further turns, with more patience.
int fineness_in(int round) {
    constexpr std::array finenesses{0, 1, 2, 3, 0, finest, 1};
    return finenesses[static_cast<std::size_t>(round) % finenesses.size()];
}

/// Where a leg ended, and the plan from there.
struct Camp {
    State state;
    std::shared_ptr<const Plan> plan;
};

class Quest {
public:
    explicit Quest(Workbench& bench) : bench_(bench), level_(bench.level), effort_(bench.effort) {
        camps_.push_back({start(level_)});
        effort_.note_coins_left(level_.count(Kind::Coin));
    }

    Attempt run() {
        while (camps_.back().state.status != Status::Won && !effort_.is_over() && !best_.tried_everything) advance();
        best_.won = camps_.back().state.status == Status::Won;
        return best_;
    }

private:
    const Terrain& terrain_for(const State& state) {
        if (terrain_.cells.empty() || terrain_.colours != state.chicken.colours) {
            terrain_ = {};
            terrain_ = survey(level_, state.chicken.colours, effort_);
        }
        return terrain_;
    }

    /// What is left of the camp's plan, up to and including its next key.
    std::vector<Waypoint> rest_of_plan(const Camp& camp, std::size_t most) const {
        std::vector<Waypoint> rest;
        if (!camp.plan || camp.plan->colours != camp.state.chicken.colours) return rest;
        for (const Waypoint& waypoint : camp.plan->waypoints) {
            const auto wanted = [&](ThingId id) { return is_still_wanted(level_, camp.state, id); };
            if (!std::ranges::all_of(waypoint.any_of, wanted)) continue;
            rest.push_back(waypoint);
            if (rest.size() == most || level_.kind_of(waypoint.any_of.front()) == Kind::Key) break;
        }
        return rest;
    }

    void advance() {
        Camp& camp = camps_.back();
        std::vector<Waypoint> next = rest_of_plan(camp, waypoints_per_leg);
        if (next.empty()) {
            camp.plan = std::make_shared<Plan>(make_plan(level_, terrain_for(camp.state), camp.state, effort_));
            next = rest_of_plan(camp, waypoints_per_leg);
        }
        const Finding finding = go(camps_.size() - 1, {next, 0, usual_patience});
        if (finding.found) return;
        const std::size_t reached = std::min(finding.waypoints_reached, next.size() - 1);
        const Waypoint obstacle = next[reached];
        next.resize(reached);
        if (!next.empty() && !go(camps_.size() - 1, {next, 0, usual_patience}, 0).found) return recover(next.back());
        recover(obstacle);
    }

    /// Tries ever harder for `waypoint`: from here, and from camps further and further back, since it may have had to
    /// come before something that has been done. Each failure of the same waypoint starts from where the last left off.
    void recover(const Waypoint& waypoint) {
        const auto wanted = [&](ThingId id) { return is_still_wanted(level_, camps_.back().state, id); };
        if (!std::ranges::all_of(waypoint.any_of, wanted)) return;
        const std::uint64_t steps_before = effort_.steps();
        bool exhausted_before = false;
        for (int& failures = failures_[waypoint.any_of.front()]; !effort_.is_over() && !best_.tried_everything;) {
            const int round = failures++;
            const Finding finding = try_from_camps(waypoint, round);
            if (finding.found) return;
            // Once a search has run out of states, finer ones seldom do better, so they get only part of the budget.
            exhausted_before |= finding.tried_everything;
            best_.tried_everything = (finding.tried_everything && fineness_in(round) == finest) ||
                                     (exhausted_before && effort_.steps() - steps_before > effort_.budget() / 8);
        }
    }

    Finding try_from_camps(const Waypoint& waypoint, int round) {
        const std::uint64_t patience = usual_patience * 2 << std::min(round * 2 / 3, 20);
        bool tried_everything = true;
        for (std::size_t back = 0;; back = std::max<std::size_t>(1, 2 * back)) {
            const std::size_t camp = camps_.size() - 1 - std::min(back, camps_.size() - 1);
            for (std::vector<Waypoint>& way : ways_to(waypoint, camps_[camp], round)) {
                Finding finding =
                    go(camp, {std::move(way), fineness_in(round), back == 0 ? patience : patience / 3}, 0);
                if (finding.found) return finding;
                tried_everything &= finding.tried_everything;
            }
            if (camp == 0 || effort_.is_over()) return {.tried_everything = tried_everything && camp == 0};
        }
    }

    /// The errands that might get to `waypoint`, or bring it nearer: straight there, by a magnet, or for a key.
    std::vector<std::vector<Waypoint>> ways_to(Waypoint waypoint, const Camp& camp, int round) const {
        const State& state = camp.state;
        const Kind kind = level_.kind_of(waypoint.any_of.front());
        std::vector<std::vector<Waypoint>> ways;
        if (kind == Kind::Exit && !exit_is_open(level_, state)) {
            // The coins still out were taken in an order that led away from the exit, so try another.
            std::vector<Waypoint> way = rest_of_plan(camp, 2 * waypoints_per_leg);
            std::erase_if(way, [&](const Waypoint& w) { return level_.kind_of(w.any_of.front()) == Kind::Exit; });
            if (way.empty()) return ways;
            std::rotate(way.begin(), way.end() - 1 - round % std::ssize(way), way.end());
            if (way.size() < state.coins_left) return ways;
            way.push_back(waypoint);
            return {way};
        }
        waypoint.by_magnet = kind == Kind::Coin && state.chicken.magnet > 0;
        ways.push_back({waypoint});
        const Waypoint magnet{still_wanted(level_, state, Kind::Magnet)}, key{still_wanted(level_, state, Kind::Key)};
        if (kind == Kind::Coin && !magnet.any_of.empty()) ways.push_back({magnet, {waypoint.any_of, true}});
        if (kind != Kind::Key && !key.any_of.empty() && (&camp == &camps_.back() || round > 1)) ways.push_back({key});
        return ways;
    }

    /// Searches from a camp. If that succeeds, the camps after it give way to a new one.
    Finding go(std::size_t camp, Errand errand, std::int32_t stop_short = overlap) {
        const State& from = camps_[camp].state;
        Finding finding = search(bench_, terrain_for(from), from, errand);
        if (!finding.found || follow(camp, errand, finding.keys, stop_short)) return finding;
        errand.exact = true;
        finding = search(bench_, terrain_for(from), from, errand);
        finding.found = finding.found && follow(camp, errand, finding.keys, stop_short);
        return finding;
    }

    /// Replays `keys` in full, and makes camp if they do the errand there too.
    bool follow(std::size_t camp, const Errand& errand, const std::vector<Keys>& keys, std::int32_t stop_short) {
        const State& from = camps_[camp].state;
        Closeup closeup{from, std::vector<std::uint64_t>(from.gone.size())};
        Headway headway;
        std::int32_t first_reached = 0;
        for (std::size_t n = 0; n < keys.size() && !headway.safe; ++n) {
            if (!bench_.rehearsal.play(closeup.state, keys[n])) return false;
            note_headway(bench_, closeup, errand, headway);
            if (first_reached == 0 && headway.waypoints > 0) first_reached = closeup.state.tick;
        }
        if (!headway.safe) return false;
        const bool won = closeup.state.status == Status::Won;
        const std::int32_t end = won ? headway.since : std::max(first_reached, headway.since - stop_short);
        make_camp(camp, std::span(keys).first(static_cast<std::size_t>(end - from.tick)));
        return true;
    }

    void make_camp(std::size_t after, std::span<const Keys> keys) {
        camps_.resize(after + 1);
        Camp camp = camps_.back();
        keys_.resize(static_cast<std::size_t>(camp.state.tick));
        keys_.insert(keys_.end(), keys.begin(), keys.end());
        for (const Keys held : keys) bench_.rehearsal.play(camp.state, held);
        if (camp.plan && camp.plan->wants_magnet && camp.state.chicken.magnet > 0) camp.plan = nullptr;
        if (camp.state.coins_left <= fewest_coins_ || camp.state.status == Status::Won) {
            fewest_coins_ = camp.state.coins_left;
            best_.keys = keys_;
            effort_.note_coins_left(fewest_coins_);
        }
        const std::size_t size = bytes_in(camp.state);
        if (camps_.size() > 2 && camps_.size() * size > effort_.memory_for_camps()) camps_.erase(camps_.begin() + 1);
        camps_.push_back(std::move(camp));
    }

    Workbench& bench_;
    const Level& level_;
    Effort& effort_;
    Terrain terrain_;
    std::deque<Camp> camps_;
    std::vector<Keys> keys_;  ///< From the start to the last camp.
    std::map<ThingId, int> failures_;
    Attempt best_;
    std::uint32_t fewest_coins_ = nothing;
};

}  // namespace

Attempt seek_a_win(Workbench& bench) { return Quest(bench).run(); }

}  // namespace coop::solving
