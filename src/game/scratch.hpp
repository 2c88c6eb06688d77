// The working memory of a tick: kept between ticks so that a tick allocates nothing, and left readable afterwards so
// that the overlay can show what the tick really did. Nothing in it carries over into the next tick's result.
#pragma once

#include <any>

#include "collision/grid.hpp"
#include "collision/slide.hpp"
#include "game/events.hpp"
#include "game/state.hpp"

namespace coop {

enum class Broadphase : std::uint8_t {
    Grid,      ///< Rebuilt every tick over every live thing.
    AllPairs,  ///< The reference.
    Cached,    ///< For the solver: what cannot move is inserted once. The Scratch then serves that one level only.
};

/// The parts of a tick that can be timed. Inserting and pairing are the broad phase, at the start of `resolve`.
enum class Stage : std::uint8_t { Input, Move, Insert, Pair, Resolve };

/// The order of touches at one instant. Coins are the last pickups, because the last coin may end the game. Solids
/// come after them all.
enum class TouchOrder : std::uint8_t { Pickup, Coin, Trigger, Exit, Hazard, Teleporter, Solid };

/// The chicken's path overlapping a thing that is not solid.
struct Touch : SweepHit {
    TouchOrder order = TouchOrder::Pickup;
    ThingId id = nothing;
};

/// An index into the scratch's `movers`. The chickens come first, so a chicken's index is its ThingId.
using MoverIndex = std::uint32_t;

/// A thing that moves in this tick.
struct Mover {
    ThingId id = nothing;
    Box from;
    Vec wanted;                                        ///< The move that it set out to make.
    std::uint32_t first_segment = 0, end_segment = 0;  ///< The path that it took, in `Scratch::segments`.
    TickFraction last_ball_hit = tick_start;           ///< When another ball last hit it.
    bool solid_near = false;                           ///< Whether it was paired with a solid or a ledge.
    bool in_heap = false;                              ///< See things/ball_heaps.cpp.

    bool is_resolved() const { return end_segment > 0; }
};

/// Two balls whose paths lie close, and when they would hit each other.
struct BallPair {
    TickFraction when;
    Pair movers;
};

struct Scratch {
    Broadphase broadphase = Broadphase::Grid;
    Fixed cell = 0;  ///< Overrides the level's cell size unless 0.

    std::vector<Event> events;
    std::uint64_t checks = 0;  ///< Box-against-box tests made in finding pairs.

    /// Every live thing, each mover under its whole path. First come the `paired_movers`, where `movers[n]` goes with
    /// `ids[n]` and `boxes[n]`, and then what is still: those are `in_grid`. The rest of the movers follow, and last
    /// the coins that are asleep. Those coins, shots and eggs stop nothing, and so are filed apart: however many lie
    /// together, they make no pairs.
    std::uint32_t paired_movers = 0, in_grid = 0;
    std::uint32_t end_shot = 0;  ///< The shots are the first of those filed apart, and end here.
    std::vector<ThingId> ids;
    std::vector<Box> boxes;
    std::vector<Mover> movers;
    std::vector<MoverIndex> mover_of;         ///< See `Tick::mover_of`.
    MoverIndex first_ball = 0, end_ball = 0;  ///< The movers that are balls, but for shots.
    std::vector<Segment> segments;
    Grid grid;
    std::vector<Pair> pairs;  ///< Indices into `ids`.

    /// `near[near_starts[n]]` up to `near[near_starts[n + 1]]` are the things that mover n was paired with, but
    /// for the other balls of its heap.
    std::vector<std::uint32_t> near_starts;
    std::vector<ThingId> near;
    std::vector<ThingId> displaced;  ///< Enemies that a lift or an edge took outside their boxes in the grid.

    std::vector<ThingId> candidates;  ///< What is near the mover that is being resolved.
    std::vector<Obstacle> obstacles;  ///< Those of them that can stop it, and the level's edges.
    std::vector<Touch> touches;
    /// Those three lists, for each chicken that waits part of the way through its move while another goes on.
    struct SetAside {
        std::vector<ThingId> candidates;
        std::vector<Obstacle> obstacles;
        std::vector<Touch> touches;
    };
    std::array<SetAside, max_players> set_aside;
    std::vector<MoverIndex> ball_group;  ///< Balls that are linked by being near each other.
    std::vector<BallPair> ball_pairs;
    bool settles_heaps_apart = true;  ///< Tests turn that fast path off, to show that it changes no result.
    std::any heaps;                   ///< Its buffers, which only things/ball_heaps.cpp knows.
    std::vector<Fixed> heights;
    std::vector<ThingId> broken_shots;
    std::vector<Burst> volleys;         ///< Due at the end of this tick.
    bool lets_coins_sleep = true;       ///< Tests turn that off too.
    std::vector<ThingId> reappearing;   ///< Solids that are back on trial. See parts/presence.hpp.
    bool settled_a_tie = false;         ///< Something went to a player because it was that one's turn.
    std::uint32_t flipped_colours = 0;  ///< Bit n: a switch has set colour n in this tick.

    Grid static_grid;  ///< Broadphase::Cached: the things without a body.
    bool static_grid_built = false;

    CoinRooms coin_rooms;             ///< Where an endless coin may go just now.
    std::vector<bool> closed_pieces;  ///< Of the level's `coin_pieces`: those that are barred or have been reached.

    /// Called as each stage of a tick ends, if set, so that a caller can time them.
    void (*stage_done)(void* listener, Stage stage) = nullptr;
    void* listener = nullptr;

    std::span<const Segment> path(const Mover& mover) const {
        return std::span(segments).subspan(mover.first_segment, mover.end_segment - mover.first_segment);
    }
    std::span<const Box> boxes_in_grid() const { return std::span(boxes).first(in_grid); }
    /// Where a mover is in `ids` and `boxes`.
    std::uint32_t entry_of(MoverIndex mover) const {
        return mover < paired_movers ? mover : mover - paired_movers + in_grid;
    }
    /// The mover at that place in `ids`, or null for a thing that is still.
    const Mover* mover_at(std::uint32_t entry) const {
        if (entry < paired_movers) return &movers[entry];
        return entry >= in_grid && entry - in_grid + paired_movers < movers.size()
                   ? &movers[entry - in_grid + paired_movers]
                   : nullptr;
    }
    std::span<const ThingId> near_to(std::size_t mover) const {
        return std::span(near).subspan(near_starts[mover], near_starts[mover + 1] - near_starts[mover]);
    }
};

}  // namespace coop
