// Crowds: groups of balls so heaped or so fast that each is near a good share of the others. Listing and sorting their
// pairs would take far longer than testing them all, so they are settled apart, in things/ball_crowds.cpp.
#pragma once

#include <vector>

#include "collision/grid.hpp"
#include "collision/union_find.hpp"

namespace coop {

struct Tick;

/// What the tests of a crowd's pairs read about a ball, packed together.
struct CrowdBall {
    Boxes4 quarters;  ///< Where it can still be hit in each quarter of the tick.
    Box start;        ///< Where its path begins, after any push-out.
    Box reach;        ///< Its box in the grid.
    std::uint32_t mover = 0, id = 0;
    std::uint32_t first_segment = 0, end_segment = 0;  ///< The path that it set out on.
    bool diverted = false;                             ///< A hit has changed that path.
    bool at_start = false;                             ///< It began the tick at `start`, and can still be met there.
};

struct Crowds {
    struct Member {
        std::uint32_t group, mover;
        friend auto operator<=>(Member, Member) = default;
    };
    struct Tally {
        std::uint64_t balls = 0, pairs = 0;
    };

    bool allowed = true;            ///< Tests turn crowds off, to show that they change no result.
    std::vector<Member> members;    ///< In order, so that each crowd's are together.
    std::vector<Pair> other_pairs;  ///< The tick's pairs, less those within a crowd.

    UnionFind groups;              ///< Of movers.
    std::vector<Tally> tallies;    ///< By mover, and summed at each group's root.
    std::vector<CrowdBall> balls;  ///< The crowd that is being settled.
};

/// Marks the movers that are in a crowd, and returns the tick's pairs without those of two such.
std::span<const Pair> set_crowds_apart(const Tick& tick);

/// Takes the balls of every crowd through the tick.
void settle_crowds(const Tick& tick);

}  // namespace coop
