// The working memory of a tick: kept between ticks so that a tick allocates nothing, and left readable afterwards so
// that the overlay can show what the tick really did. Nothing in it carries over into the next tick's result.
#pragma once

#include "collision/grid.hpp"
#include "collision/slide.hpp"
#include "game/events.hpp"

namespace coop {

enum class Broadphase : std::uint8_t {
    Grid,      ///< Rebuilt every tick over every live thing.
    AllPairs,  ///< The reference.
    Cached,    ///< For the solver: what cannot move is filed once. The Scratch then serves that one level only.
};

/// The parts of a tick that can be timed. Filing and pairing are the start of `resolve`.
enum class Stage : std::uint8_t { Input, Move, Insert, Pair, Resolve };

/// The chicken meeting something on its way.
struct Touch {
    SweepHit meeting;
    int priority = 0;
    ThingId id = nothing;
};

/// One mover's tick.
struct Mover {
    ThingId id = nothing;
    Box from;
    Vec wanted;                                        ///< The move that it set out to make.
    std::uint32_t first_segment = 0, end_segment = 0;  ///< The way that it went, in `Scratch::segments`.
    TickFraction fixed_until = tick_start;             ///< When another ball last hit it.
    bool solid_near = false;                           ///< Whether it was paired with a solid or a ledge.

    bool is_resolved() const { return end_segment > 0; }
};

/// Two balls whose paths lie close, and when they would meet.
struct BallPair {
    TickFraction when;
    Pair movers;
};

struct Scratch {
    Broadphase broadphase = Broadphase::Grid;
    Fixed cell = 0;  ///< Overrides the level's cell size unless 0.

    std::vector<Event> events;
    std::uint64_t checks = 0;  ///< Box-against-box tests made in finding pairs.

    /// What was filed, movers first, each under its whole path. `movers[n]` goes with `ids[n]` and `boxes[n]`.
    std::vector<ThingId> ids;
    std::vector<Box> boxes;
    std::vector<Mover> movers;
    std::vector<std::uint32_t> mover_of;  ///< By ThingId, for things with a body: an index into `movers`, or `nothing`.
    std::vector<Segment> segments;
    Grid grid;
    std::vector<Pair> pairs;  ///< Indices into `ids`.

    /// `near[near_starts[n]]` up to `near[near_starts[n + 1]]` are the things that trip n was paired with.
    std::vector<std::uint32_t> near_starts;
    std::vector<ThingId> near;
    std::vector<ThingId> strays;  ///< Enemies that a lift or an edge took beyond the box they were filed under.

    std::vector<ThingId> candidates;
    std::vector<Obstacle> obstacles;
    std::vector<Touch> touches;
    std::vector<std::uint32_t> ball_group;  ///< Trips of balls that are linked by being near each other.
    std::vector<BallPair> ball_pairs;
    std::vector<Fixed> heights;

    Grid fixtures;  ///< Broadphase::Cached: the things without a body.
    bool fixtures_filed = false;

    /// Called as each stage of a tick ends, if set, so that a caller can time them.
    void (*stage_done)(void* listener, Stage stage) = nullptr;
    void* listener = nullptr;

    std::span<const Segment> path(const Mover& trip) const {
        return std::span(segments).subspan(trip.first_segment, trip.end_segment - trip.first_segment);
    }
    std::span<const ThingId> near_to(std::size_t trip) const {
        return std::span(near).subspan(near_starts[trip], near_starts[trip + 1] - near_starts[trip]);
    }
};

}  // namespace coop
