// Keeping the scratch's list of what can stop the mover that is being resolved.
#pragma once

#include "game/move_and_slide.hpp"

namespace coop {

/// Starts from what the broad phase paired the mover with.
void gather_obstacles(MoveAndSlide& move);

/// Asks the grid again if `segment` leaves what has been searched, as a lift, a push-out or a wrap can make it.
void look_along(MoveAndSlide& move, const Segment& segment);

/// Picks the obstacles out of the candidates again, as is needed after a solid has vanished.
void list_obstacles(MoveAndSlide& move);

/// A solid's path through this tick.
Segment path_of_solid(const Tick& tick, ThingId id);

/// Calls `visit(id)` for every obstacle hit on the same side at the same instant as `hit`, itself included. The id of
/// an edge is `nothing`.
template <class Visit>
void each_hit_with(const MoveAndSlide& move, const Hit& hit, Visit&& visit) {
    for (const Obstacle& obstacle : move.tick.scratch.obstacles) {
        const std::optional<SweepHit> also = blocks(move.segment, obstacle);
        if (also && also->enter == hit.enter && also->axis == hit.axis && also->direction == hit.direction &&
            also->corner == hit.corner) {
            visit(obstacle.id);
        }
    }
}

}  // namespace coop
