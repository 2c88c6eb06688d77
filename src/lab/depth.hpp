// Penetration depth: how far a mover must move along an axis to be out of what it overlaps. That is more than
// the width of the overlap when one box reaches right across the other.
#pragma once

#include "game/events.hpp"
#include "game/state.hpp"

namespace coop {

/// On each axis, the shorter way for `a` out of `b`.
Vec penetration(Box a, Box b);

/// The distances that a push-out chose between: on each axis, the shorter way to be clear of every solid. A way that
/// stays within the level counts before one that leaves it.
struct PushDepths {
    Vec depth;
    bool other_leaves_level = false;  ///< The axis that was not chosen has no way out within the level.
};

/// `push` is a PushedOut among a tick's `events`, and `before` is the state that the tick began with.
PushDepths push_depths(const Level& level, const State& before, std::span<const Event> events, const Event& push);

}  // namespace coop
