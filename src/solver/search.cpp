#include "solver/search.hpp"

#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "solver/facts.hpp"
#include "solver/moves.hpp"

namespace coop::solving {
namespace {

// ---- A map from hashes to numbers in one flat array, because the search looks something up for every state it makes.

class HashTable {
public:
    /// The number for `hash`, which starts as `fresh`. The reference lasts until the next call.
    std::int32_t& at(std::uint64_t hash, std::int32_t fresh) {
        if (2 * used_ >= slots_.size()) grow();
        Slot& slot = find(hash | 1);
        if (slot.hash == 0) {
            slot = {hash | 1, fresh};
            ++used_;
        }
        return slot.number;
    }

    std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint64_t hash = 0;  ///< Odd if in use.
        std::int32_t number = 0;
    };

    Slot& find(std::uint64_t hash) {
        for (std::size_t n = hash >> 1;; ++n) {
            Slot& slot = slots_[n & (slots_.size() - 1)];
            if (slot.hash == hash || slot.hash == 0) return slot;
        }
    }

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
            if (slot.hash != 0) find(slot.hash) = slot;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t used_ = 0;
};

// ---- The search.

/// Keys are held on, up to this long, while they seem to change nothing. That is how the chicken waits.
constexpr std::int32_t longest_hold = 32;
/// How long the chicken must live after its last waypoint: at least, and at most if it has not landed.
constexpr std::int32_t safe_after = 20, safe_in_the_air_after = 240;
/// Only the `Quickest` queue is used while the search keeps getting nearer. Each node expanded adds one to a stall
/// count, and each tick gained takes some off. Above the limit, the three queues take turns.
constexpr double stall_before_exploring = 400, nodes_per_tick_gained = 20;

/// How many ticks of `steer` make one move.
constexpr std::size_t steered_ticks = 14;
/// The most ticks spent on taking aim, and then on watching the egg fly.
constexpr std::size_t longest_aim = 60, longest_watch = 60;

struct Node {
    Simulator::Snapshot snapshot;
    LegProgress progress;
    std::uint32_t parent = nothing;
    float ticks_left = 0;  ///< To the next waypoint.
    bool tight = false, expanded = false;
    /// Where the keys from the parent begin in `scripts_`. If `nothing`, `snapshot.player.held` was held all along.
    std::uint32_t script = nothing;
};

/// Every node is in three priority queues. The first favours quick routes, the second nearness to the goal however long
/// it took, and the third novel states, which gets the search out of dead ends where the heuristic is wrong.
enum Order : std::uint8_t { Quickest, Nearest, Newest };
using Entry = std::pair<float, std::uint32_t>;
using Queue = std::priority_queue<Entry, std::deque<Entry>, std::greater<>>;

/// Where the loose and emitted things that a leg is after will go in the next few seconds.
std::vector<Sighting> forecast_for(SearchContext& context, const State& from, const Leg& leg) {
    constexpr int looks = 20, ticks_between_looks = 12;
    const Level& level = context.level;
    std::vector<ThingId> loose;
    bool earns = false;
    for (const Waypoint& waypoint : leg.waypoints) {
        earns |= waypoint.score > 0;
        std::ranges::copy_if(waypoint.any_of, std::back_inserter(loose),
                             [&](ThingId id) { return level.has(id, Loose); });
    }
    if (loose.empty() && (!earns || level.prototypes.empty())) return {};

    std::vector<Sighting> seen;
    State state = from;
    for (int look = 0; look <= looks; ++look) {
        const bool more_may_come = earns && !level.clocked_emitters.empty() && state.emitted.empty();
        const bool is_last =
            look == looks || context.budget.is_over() || (has_come_to_rest(level, state) && !more_may_come);
        const auto note = [&](ThingId id) {
            if (is_live(state, id)) seen.push_back({id, box_of(level, state, id), is_last});
        };
        std::ranges::for_each(loose, note);
        for (const Emitted& each : state.emitted) {
            if (earns && !each.gone) note(each.id);
        }
        if (is_last) break;
        for (int n = 0; n < ticks_between_looks; ++n) context.simulator.play_without_chicken(state);
    }
    return seen;
}

class Search {
public:
    Search(SearchContext& context, const NavMesh& mesh, const State& from, const Leg& leg)
        : context_(context), level_(context.level), mesh_(mesh), leg_(leg), first_tick_(from.tick) {
        resolution_ = resolution_for(level_, leg.fineness);
        const std::vector<Sighting> forecast = forecast_for(context, from, leg);
        for (const Waypoint& waypoint : leg.waypoints) {
            heuristics_.emplace_back(level_, mesh, waypoint,
                                     destinations(level_, context.terrain, from, waypoint, forecast), context.budget);
        }
        ticks_after_.assign(heuristics_.size() + 1, 0);
        for (std::size_t n = heuristics_.size() - 1; n > 0; --n) {
            const Box last = places_touching(level_, from, leg.waypoints[n - 1].any_of.front());
            ticks_after_[n - 1] = ticks_after_[n] + heuristics_[n].ticks_left(last, from.colours_on);
            if (heuristics_[n].prey() != nothing) ticks_after_[n - 1] += 2 * daze_ticks;
        }
        current_ = context.simulator.begin(from, leg.exact);
        add(nothing, {.since = from.tick});
    }

    LegResult run() {
        for (std::uint32_t turn = 0; !winner_ && !context_.budget.is_over() && !is_full(); ++turn) {
            if (context_.budget.steps() - steps_at_nearest_ > leg_.stall_limit) break;
            const std::uint32_t index =
                next(++stall_ > stall_before_exploring ? static_cast<Order>(turn % 3) : Quickest);
            if (index == nothing) return {.tried_everything = true, .waypoints_reached = most_waypoints_};
            expand(index);
        }
        if (!winner_) return {.waypoints_reached = most_waypoints_};
        return {.found = true, .waypoints_reached = heuristics_.size(), .keys = keys_to(*winner_)};
    }

private:
    bool is_full() const {
        const std::size_t tables = 3 * (earliest_.bytes() + visits_.bytes());  // Enough for both to double.
        const std::size_t nodes = nodes_.size() * (sizeof(Node) + 3 * sizeof(Entry));
        return tables + nodes + scripts_.size() + context_.simulator.bytes_saved() > context_.budget.memory_for_nodes();
    }

    std::uint32_t next(Order order) {
        for (Queue& queue = queues_[order]; !queue.empty();) {
            const std::uint32_t index = queue.top().second;
            queue.pop();
            if (!std::exchange(nodes_[index].expanded, true)) return index;
        }
        return nothing;
    }

    const Cell* locate() {
        cell_ = mesh_.cell_at(current_.state.bodies[first_chicken].corner);
        return cell_ == nothing ? nullptr : &mesh_.cells[cell_];
    }

    void expand(std::uint32_t index) {
        if (!context_.simulator.load(nodes_[index].snapshot, parent_)) return;
        list_choices(level_, parent_, choices_);
        if (level_.mode == Mode::Fly) try_manoeuvres(index);
        for (const Keys keys : choices_) {
            if (!winner_) hold(index, keys, resolution_.hold);
            if (!winner_ && nodes_[index].tight && resolution_.hold > 1) hold(index, keys, 1);
        }
    }

    void hold(std::uint32_t parent, Keys keys, std::int32_t ticks) {
        current_ = parent_;
        LegProgress progress = nodes_[parent].progress;
        for (std::int32_t held = 1; held <= longest_hold && context_.simulator.play(current_, keys); ++held) {
            update_progress(context_, current_, leg_, progress);
            const bool turning_point = progress.safe || context_.simulator.happened(Happened::Landed);
            if (held % ticks != 0 && !turning_point) continue;
            if (add(parent, progress) != Outcome::SameAsParent) return;
        }
    }

    void try_manoeuvres(std::uint32_t parent) {
        const std::uint32_t waypoint = nodes_[parent].progress.waypoints;
        if (waypoint == heuristics_.size()) return;
        const Fixed speed = cruising_speed(level_);
        for (const int slowness : {1, 2})
            fly(parent, flies_by_recoil(level_) ? steer_by_recoil : steer, speed / slowness);
        if (has_recoil(level_)) fly(parent, steer_by_recoil, 2 * speed);

        const Heuristic& heuristic = heuristics_[waypoint];
        if (heuristic.prey() == nothing && level_.count(Kind::Switch) + level_.count(Kind::Bale) == 0) return;
        const Estimate way = heuristic.way_from(parent_.state);
        const ThingId bale = way.ticks < never ? context_.terrain.bale_before(parent_.state, way.towards) : nothing;
        const ThingId sought = leg_.waypoints[waypoint].any_of.front();
        const bool bursts = level_.kind_of(sought) == Kind::Bale;
        for (const ThingId target : {bursts ? sought : heuristic.prey(), way.next_switch, bale}) {
            if (target != nothing && context_.terrain.has_clear_shot(parent_.state, target)) shoot(parent, target);
        }
    }

    /// Plays one tick of a manoeuvre, and notes its keys.
    bool play_scripted(Keys keys, LegProgress& progress) {
        script_.push_back(keys);
        context_.budget.spend(1);
        if (!context_.simulator.play(current_, keys)) return false;
        update_progress(context_, current_, leg_, progress);
        return true;
    }

    void add_scripted(std::uint32_t parent, LegProgress progress) {
        if (add(parent, progress) != Outcome::Added) return;
        nodes_.back().script = static_cast<std::uint32_t>(scripts_.size());
        scripts_.insert(scripts_.end(), script_.begin(), script_.end());
    }

    /// Follows the field for a while, throwing at any bale that comes into line.
    void fly(std::uint32_t parent, decltype(&steer) pilot, Fixed speed) {
        if (winner_) return;
        LegProgress progress = nodes_[parent].progress;
        const State& state = (current_ = parent_).state;
        script_.clear();
        Estimate way;
        for (std::size_t n = 0; n < steered_ticks && progress.waypoints == nodes_[parent].progress.waypoints; ++n) {
            if (n % 5 == 0) way = heuristics_[progress.waypoints].way_from(state);
            if (way.ticks >= never) return;
            Keys keys = pilot(level_, state, way.towards, speed);
            const ThingId bale = state.eggs.empty() ? context_.terrain.bale_before(state, way.towards) : nothing;
            if (bale != nothing && egg_would_hit(level_, state, keys, bale)) keys |= key::action;
            if (!play_scripted(keys, progress)) return;
        }
        add_scripted(parent, progress);
    }

    /// Turns to `target`, throws, and waits for the egg to land: only then does the heuristic see any gain.
    void shoot(std::uint32_t parent, ThingId target) {
        if (winner_) return;
        LegProgress progress = nodes_[parent].progress;
        const State& state = (current_ = parent_).state;
        script_.clear();
        do {
            if (script_.size() == longest_aim || !play_scripted(take_aim(level_, state, target), progress)) return;
        } while ((lone_player(state).held & key::action) == 0 && !progress.safe);
        add_scripted(parent, progress);
        for (std::size_t n = 0; n < longest_watch && !state.eggs.empty() && !progress.safe; ++n) {
            if (!play_scripted(key::down, progress)) return;
        }
        if (!winner_) add_scripted(parent, progress);
    }

    enum class Outcome : std::uint8_t { Added, Known, SameAsParent };

    /// Makes a node of the present state, unless one like it came no later.
    Outcome add(std::uint32_t parent, LegProgress progress) {
        const State& state = current_.state;
        const Cell* cell = locate();
        const bool past_last_waypoint = progress.waypoints == heuristics_.size();
        const std::int64_t stage =
            std::int64_t{progress.waypoints} + (past_last_waypoint ? (state.tick - progress.since) / 4 : 0);
        std::int32_t& earliest = earliest_.at(mixed(duplicate_key(level_, current_, cell, resolution_), stage), -1);
        context_.budget.spend(1);
        if (earliest >= 0 && !progress.safe) {
            const auto known = static_cast<std::uint32_t>(earliest);
            if (known == parent) return Outcome::SameAsParent;
            if (nodes_[known].snapshot.tick <= state.tick) return Outcome::Known;
            nodes_[known].expanded = true;
        }
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        earliest = static_cast<std::int32_t>(index);
        const auto ticks_left = static_cast<float>(estimate(parent, progress));
        nodes_.push_back(
            {context_.simulator.save(current_), progress, parent, ticks_left, cell != nullptr && cell->tight});
        if (progress.safe) winner_ = index;

        const std::int32_t visits = visits_.at(mixed(novelty_key(level_, current_, cell, resolution_), stage), 0)++;
        note_place(box_of(level_, state, first_chicken), visits == 0);
        correct_reckoning(nodes_.back());
        enqueue(index, visits);
        context_.budget.spend(3);
        return Outcome::Added;
    }

    void note_place(Box chicken, bool is_novel) {
        if (is_novel) context_.explored.places.add(chicken.centre());
        if (level_.count(Kind::Gate) == 0) return;
        context_.terrain.each_in(chicken, [&](ThingId id) {
            if (level_.kind_of(id) == Kind::Gate) context_.explored.gates.insert(level_.things[id].box);
        });
    }

    Ticks estimate(std::uint32_t parent, LegProgress progress) {
        if (progress.waypoints == heuristics_.size()) return progress.since - current_.state.tick;
        Ticks expected = never;
        if (parent != nothing && nodes_[parent].progress.waypoints == progress.waypoints) {
            expected = nodes_[parent].ticks_left;
        } else if (parent != nothing) {
            expected = ticks_after_[progress.waypoints - 1] - ticks_after_[progress.waypoints];
        }
        return heuristics_[progress.waypoints].ticks_left(current_.state, cell_, expected);
    }

    /// A switch or a chase can leave the next waypoint much further off than was reckoned. Every state before this
    /// waypoint would then look better than those after it, so the first to get here corrects the reckoning.
    void correct_reckoning(const Node& node) {
        const std::uint32_t reached = node.progress.waypoints;
        if (reached <= corrected_ || reached == heuristics_.size() || node.ticks_left >= no_way_penalty) return;
        if (!mesh_.has_gates && heuristics_[reached].prey() == nothing) return;
        corrected_ = reached;
        const Ticks excess = node.ticks_left + ticks_after_[reached] - ticks_after_[reached - 1];
        for (std::size_t n = reached; n < ticks_after_.size() && excess > 0; ++n) ticks_after_[n] -= excess;
    }

    void enqueue(std::uint32_t index, std::int32_t visits) {
        const Node& node = nodes_[index];
        const Ticks left = node.ticks_left + ticks_after_[node.progress.waypoints];
        const Ticks gone = node.snapshot.tick - first_tick_;
        queues_[Quickest].emplace(gone + 1.6 * left + visits, index);
        queues_[Nearest].emplace(gone / 8 + left + 8.0 * visits, index);
        queues_[Newest].emplace(gone / 16 + left + 4096.0 * visits, index);

        if (node.progress.waypoints > most_waypoints_) nearest_ = never;
        most_waypoints_ = std::max<std::size_t>(most_waypoints_, node.progress.waypoints);
        if (node.progress.waypoints < most_waypoints_ || left > nearest_ - 1) return;
        stall_ = std::clamp(stall_ - (nearest_ - left) * nodes_per_tick_gained, 0.0, 2 * stall_before_exploring);
        nearest_ = left;
        steps_at_nearest_ = context_.budget.steps();
    }

    std::vector<Keys> keys_to(std::uint32_t index) const {
        std::vector<Keys> keys;
        for (const Node* node = &nodes_[index]; node->parent != nothing; node = &nodes_[node->parent]) {
            const auto ticks = static_cast<std::size_t>(node->snapshot.tick - nodes_[node->parent].snapshot.tick);
            for (std::size_t n = ticks; n > 0; --n)
                keys.push_back(node->script != nothing ? scripts_[node->script + n - 1] : node->snapshot.player.held);
        }
        std::ranges::reverse(keys);
        return keys;
    }

    SearchContext& context_;
    const Level& level_;
    const NavMesh& mesh_;
    const Leg& leg_;
    std::int32_t first_tick_;
    Resolution resolution_;
    std::deque<Heuristic> heuristics_;
    std::vector<Ticks> ticks_after_;  ///< From each waypoint to the last.

    std::deque<Node> nodes_;
    std::array<Queue, 3> queues_;
    HashTable earliest_, visits_;  ///< A node by `duplicate_key`, and a count by `novelty_key`.
    std::optional<std::uint32_t> winner_;

    std::size_t most_waypoints_ = 0, corrected_ = 0;
    Ticks nearest_ = never;
    std::uint64_t steps_at_nearest_ = 0;
    double stall_ = 0;

    CulledState parent_, current_;
    CellId cell_ = nothing;
    std::vector<Keys> choices_;
    std::vector<Keys> script_;  ///< The keys of the manoeuvre in hand.
    std::deque<Keys> scripts_;
};

bool has_reached(const Level& level, const CulledState& culled, const Waypoint& waypoint) {
    if (waypoint.score > 0) return culled.state.score >= waypoint.score;
    return std::ranges::any_of(waypoint.any_of, [&](ThingId id) {
        const Thing& thing = level.thing(id);
        if (thing.kind == Kind::Key) return !is_still_wanted(level, culled.state, id);
        if (thing.kind == Kind::Switch) return has_colour_of(culled.state.colours_on, thing) == waypoint.turns_on;
        if (has(thing.kind, Prey)) {
            if (is_away(culled.state, id)) return false;
            if (hits_left(level, culled.state, id) <= waypoint.hits_left) return true;
        }
        return thing.kind != Kind::Exit && culled.has_taken(id);
    });
}

}  // namespace

void update_progress(const SearchContext& context, const CulledState& culled, const Leg& leg, LegProgress& progress) {
    const State& state = culled.state;
    const auto all = static_cast<std::uint32_t>(leg.waypoints.size());
    if (state.status == Status::Won) {
        progress = {all, state.tick, true};
        return;
    }
    while (progress.waypoints < all && has_reached(context.level, culled, leg.waypoints[progress.waypoints]))
        progress = {progress.waypoints + 1, state.tick};
    if (progress.waypoints < all) return;
    const bool has_footing = !is_bound_by_gravity(context.level) || lone_player(state).grounded ||
                             context.simulator.happened(Happened::Bounced);
    progress.safe = state.tick - progress.since >= (has_footing ? safe_after : safe_in_the_air_after);
}

LegResult search(SearchContext& context, const NavMesh& mesh, const State& from, const Leg& leg) {
    return Search(context, mesh, from, leg).run();
}

}  // namespace coop::solving
