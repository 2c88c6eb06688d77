// The rules by which balls meet, which balls.cpp applies to ordinary groups and ball_crowds.cpp to crowds.
#pragma once

#include <utility>

#include "game/tick.hpp"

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

}  // namespace coop
