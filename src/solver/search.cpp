#include "solver/search.hpp"

#include "solver/moves.hpp"
#include "solver/pilot.hpp"
#include "solver/table.hpp"

namespace coop::solving {
namespace {

/// Keys are held on, up to this long, while they seem to change nothing. That is how the chicken waits.
constexpr std::int32_t longest_hold = 32;
/// How long the chicken must live after its last waypoint: at least, and at most if it has not landed.
constexpr std::int32_t safe_after = 20, safe_in_the_air_after = 240;
/// The quickest order has the search to itself until it falls this many nodes behind this pace.
constexpr double stall_before_exploring = 400, nodes_per_tick_gained = 20;

/// The ticks that the pilot flies for.
constexpr std::size_t flight_ticks = 14;
using Flown = std::array<Keys, flight_ticks>;

struct Node {
    Rehearsal::Snapshot snapshot;
    Headway headway;
    std::uint32_t parent = nothing;
    float ticks_left = 0;  ///< To the next waypoint.
    bool tight = false, expanded = false;
    std::optional<Flown> flown;  ///< The pilot's keys from the parent. Otherwise `snapshot.held` was held all along.
};

/// Every node waits in three orders. The first finds quick routes, the second pushes on whatever the time, and the
/// third goes wherever is newest, which is what gets out of the guide's blind alleys.
enum Order : std::uint8_t { Quickest, Nearest, Newest };
using Entry = std::pair<float, std::uint32_t>;
using Queue = std::priority_queue<Entry, std::deque<Entry>, std::greater<>>;

class Search {
public:
    Search(Workbench& bench, const Terrain& terrain, const State& from, const Errand& errand)
        : bench_(bench), level_(bench.level), terrain_(terrain), errand_(errand), first_tick_(from.tick) {
        grain_ = grain_for(level_, errand.fineness);
        for (const Waypoint& waypoint : errand.waypoints)
            guides_.emplace_back(level_, terrain, destinations(level_, from, waypoint), bench.effort);
        ticks_after_.assign(guides_.size() + 1, 0);
        for (std::size_t n = guides_.size() - 1; n > 0; --n) {
            const Box last = places_touching(level_, from, errand.waypoints[n - 1].any_of.front());
            ticks_after_[n - 1] = ticks_after_[n] + guides_[n].ticks_left(last);
        }
        closeup_ = bench.rehearsal.begin(from, errand.exact);
        add(nothing, {.since = from.tick});
    }

    Finding run() {
        for (std::uint32_t turn = 0; !winner_ && !bench_.effort.is_over() && !is_full(); ++turn) {
            if (bench_.effort.steps() - steps_at_nearest_ > errand_.patience) break;
            const std::uint32_t index =
                next(++stall_ > stall_before_exploring ? static_cast<Order>(turn % 3) : Quickest);
            if (index == nothing) return {.tried_everything = true, .waypoints_reached = most_waypoints_};
            expand(index);
        }
        if (!winner_) return {.waypoints_reached = most_waypoints_};
        return {.found = true, .waypoints_reached = guides_.size(), .keys = keys_to(*winner_)};
    }

private:
    bool is_full() const {
        const std::size_t tables = 3 * (earliest_.bytes() + visits_.bytes());  // Enough for both to double.
        const std::size_t nodes = nodes_.size() * (sizeof(Node) + 3 * sizeof(Entry));
        return tables + nodes + bench_.rehearsal.bytes_saved() > bench_.effort.memory_for_nodes();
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
        cell_ = terrain_.cell_at(closeup_.state.bodies[chicken_id].corner);
        return cell_ == nothing ? nullptr : &terrain_.cells[cell_];
    }

    void expand(std::uint32_t index) {
        if (!bench_.rehearsal.load(nodes_[index].snapshot, parent_closeup_)) return;
        list_choices(level_, parent_closeup_, choices_);
        if (level_.mode == Mode::Fly) {
            for (const int slowness : {1, 2}) fly(index, cruising_speed(level_) / slowness);
        }
        for (const Keys keys : choices_) {
            if (!winner_) hold(index, keys, grain_.hold);
            if (!winner_ && nodes_[index].tight && grain_.hold > 1) hold(index, keys, 1);
        }
    }

    void hold(std::uint32_t parent, Keys keys, std::int32_t ticks) {
        closeup_ = parent_closeup_;
        Headway headway = nodes_[parent].headway;
        for (std::int32_t held = 1; held <= longest_hold && bench_.rehearsal.play(closeup_, keys); ++held) {
            note_headway(bench_, closeup_, errand_, headway);
            const bool turning_point = headway.safe || bench_.rehearsal.happened(Happened::Landed);
            if (held % ticks != 0 && !turning_point) continue;
            if (add(parent, headway) != Outcome::SameAsParent) return;
        }
    }

    void fly(std::uint32_t parent, Fixed speed) {
        Headway headway = nodes_[parent].headway;
        if (winner_ || headway.waypoints == guides_.size()) return;
        closeup_ = parent_closeup_;
        Flown flown{};
        Estimate way;
        for (std::size_t n = 0; n < flight_ticks && headway.waypoints == nodes_[parent].headway.waypoints; ++n) {
            if (n % 5 == 0) way = guides_[headway.waypoints].way_from(closeup_.state.bodies[chicken_id].corner);
            if (way.ticks >= never) return;
            flown[n] = steer(level_, closeup_.state, way.towards, speed);
            bench_.effort.spend(1);
            if (!bench_.rehearsal.play(closeup_, flown[n])) return;
            note_headway(bench_, closeup_, errand_, headway);
        }
        if (add(parent, headway) == Outcome::Added) nodes_.back().flown = flown;
    }

    enum class Outcome : std::uint8_t { Added, Known, SameAsParent };

    /// Makes a node of the present closeup, unless one like it came no later.
    Outcome add(std::uint32_t parent, Headway headway) {
        const State& state = closeup_.state;
        const Cell* cell = locate();
        const bool lingering = headway.waypoints == guides_.size();
        const std::int64_t stage = std::int64_t{headway.waypoints} + (lingering ? (state.tick - headway.since) / 4 : 0);
        std::int32_t& earliest = earliest_.at(mixed(likeness(level_, closeup_, cell, grain_), stage), -1);
        bench_.effort.spend(1);
        if (earliest >= 0 && !headway.safe) {
            const auto known = static_cast<std::uint32_t>(earliest);
            if (known == parent) return Outcome::SameAsParent;
            if (nodes_[known].snapshot.tick <= state.tick) return Outcome::Known;
            nodes_[known].expanded = true;
        }
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        earliest = static_cast<std::int32_t>(index);
        const auto ticks_left = static_cast<float>(estimate(parent, headway));
        nodes_.push_back(
            {bench_.rehearsal.save(closeup_), headway, parent, ticks_left, cell != nullptr && cell->tight});
        if (headway.safe) winner_ = index;

        const std::int32_t visits = visits_.at(mixed(situation(level_, closeup_, cell, grain_), stage), 0)++;
        if (visits == 0) bench_.footprints.add(box_of(level_, state, chicken_id).centre());
        enqueue(index, visits);
        bench_.effort.spend(3);
        return Outcome::Added;
    }

    Ticks estimate(std::uint32_t parent, Headway headway) {
        if (headway.waypoints == guides_.size()) return headway.since - closeup_.state.tick;
        Ticks expected = never;
        if (parent != nothing && nodes_[parent].headway.waypoints == headway.waypoints) {
            expected = nodes_[parent].ticks_left;
        } else if (parent != nothing) {
            expected = ticks_after_[headway.waypoints - 1] - ticks_after_[headway.waypoints];
        }
        return guides_[headway.waypoints].ticks_left(closeup_.state, cell_, expected);
    }

    void enqueue(std::uint32_t index, std::int32_t visits) {
        const Node& node = nodes_[index];
        const Ticks left = node.ticks_left + ticks_after_[node.headway.waypoints];
        const Ticks gone = node.snapshot.tick - first_tick_;
        queues_[Quickest].emplace(gone + 1.6 * left + visits, index);
        queues_[Nearest].emplace(gone / 8 + left + 8.0 * visits, index);
        queues_[Newest].emplace(gone / 16 + left + 4096.0 * visits, index);

        if (node.headway.waypoints > most_waypoints_) nearest_ = never;
        most_waypoints_ = std::max<std::size_t>(most_waypoints_, node.headway.waypoints);
        if (node.headway.waypoints < most_waypoints_ || left > nearest_ - 1) return;
        stall_ = std::clamp(stall_ - (nearest_ - left) * nodes_per_tick_gained, 0.0, 2 * stall_before_exploring);
        nearest_ = left;
        steps_at_nearest_ = bench_.effort.steps();
    }

    std::vector<Keys> keys_to(std::uint32_t index) const {
        std::vector<Keys> keys;
        for (const Node* node = &nodes_[index]; node->parent != nothing; node = &nodes_[node->parent]) {
            const auto ticks = static_cast<std::size_t>(node->snapshot.tick - nodes_[node->parent].snapshot.tick);
            for (std::size_t n = ticks; n > 0; --n)
                keys.push_back(node->flown ? (*node->flown)[n - 1] : node->snapshot.held);
        }
        std::ranges::reverse(keys);
        return keys;
    }

    Workbench& bench_;
    const Level& level_;
    const Terrain& terrain_;
    const Errand& errand_;
    std::int32_t first_tick_;
    Grain grain_;
    std::deque<Guide> guides_;
    std::vector<Ticks> ticks_after_;  ///< From each waypoint to the last.

    std::deque<Node> nodes_;
    std::array<Queue, 3> queues_;
    Table earliest_, visits_;  ///< A node by likeness, and a count by situation.
    std::optional<std::uint32_t> winner_;

    std::size_t most_waypoints_ = 0;
    Ticks nearest_ = never;
    std::uint64_t steps_at_nearest_ = 0;
    double stall_ = 0;

    Closeup parent_closeup_, closeup_;
    CellId cell_ = nothing;
    std::vector<Keys> choices_;
};

bool has_reached(const Level& level, const Closeup& closeup, const Waypoint& waypoint) {
    return std::ranges::any_of(waypoint.any_of, [&](ThingId id) {
        const Thing& thing = level.things[id];
        if (thing.kind == Kind::Key) return has_key_for(closeup.state.chicken.colours, thing);
        return thing.kind != Kind::Exit && closeup.has_taken(id);
    });
}

}  // namespace

void note_headway(const Workbench& bench, const Closeup& closeup, const Errand& errand, Headway& headway) {
    const State& state = closeup.state;
    const auto all = static_cast<std::uint32_t>(errand.waypoints.size());
    if (state.status == Status::Won) {
        headway = {all, state.tick, true};
        return;
    }
    while (headway.waypoints < all && has_reached(bench.level, closeup, errand.waypoints[headway.waypoints]))
        headway = {headway.waypoints + 1, state.tick};
    if (headway.waypoints < all) return;
    const bool has_footing =
        !is_bound_by_gravity(bench.level) || state.chicken.grounded || bench.rehearsal.happened(Happened::Bounced);
    headway.safe = state.tick - headway.since >= (has_footing ? safe_after : safe_in_the_air_after);
}

Finding search(Workbench& bench, const Terrain& terrain, const State& from, const Errand& errand) {
    return Search(bench, terrain, from, errand).run();
}

}  // namespace coop::solving
