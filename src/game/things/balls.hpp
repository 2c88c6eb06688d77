// The rules by which balls meet, which balls.cpp applies to ordinary groups and ball_heaps.cpp to heaps.
#pragma once

#include <utility>

#include "game/behaviour.hpp"

namespace coop {

/// Sends a ball on its way as if there were no other balls.
void set_out(const Tick& tick, MoverIndex mover);

/// Bounces two balls off each other, if their paths meet. Returns whether that changed their paths.
bool collide(const Tick& tick, Pair pair);

/// The earliest first, and those of one instant by their numbers.
void sort_by_time(std::vector<BallPair>& pairs);

/// Balls that already overlap were placed so, or squeezed by a crowd. They swap only if that helps them apart.
[[gnu::always_inline]] inline void part(Box a, Vec& velocity_a, Box b, Vec& velocity_b) {
    if (velocity_a == velocity_b) return;
    const Box shared = intersection(a, b);
    const Axis axis = shared.w < shared.h ? Axis::X : Axis::Y;
    Fixed &mine = velocity_a[axis], &theirs = velocity_b[axis];
    if (std::int64_t{mine - theirs} * (b.centre() - a.centre())[axis] > 0) std::swap(mine, theirs);
}

/// Marks the movers that are in a heap, and returns the tick's pairs without those of two such.
std::span<const Pair> set_heaps_apart(const Tick& tick);

/// Takes the balls of every heap through the tick.
void settle_heaps(const Tick& tick);

}  // namespace coop
