#include "game/carry.hpp"

#include <tuple>

#include "game/obstacles.hpp"

namespace coop {
namespace {

/// The motion of the lift under `rider`, unless there is still ground under it too. Of several lifts, it is the one
/// rising fastest, then the one with most of it on top.
Vec motion_underfoot(Box rider, std::span<const Obstacle> obstacles) {
    const Box feet{rider.x, rider.bottom(), rider.w, 1};
    const auto rank = [&](const Obstacle& lift) {
        return std::tuple(lift.path.motion.y, -intersection(feet, lift.path.origin).w, lift.id);
    };
    const Obstacle* carrier = nullptr;
    for (const Obstacle& ground : obstacles) {
        if (ground.path.origin.top() != feet.y || !overlaps(feet, ground.path.origin)) continue;
        if (ground.path.motion == Vec{}) return {};
        if (carrier == nullptr || rank(ground) < rank(*carrier)) carrier = &ground;
    }
    return carrier == nullptr ? Vec{} : carrier->path.motion;
}

}  // namespace

void ride_lift(MoveAndSlide& move) {
    if (move.tick.level.gravity() == 0) return;
    const Vec carried = motion_underfoot(move.segment.origin, move.tick.scratch.obstacles);
    move.segment.motion = within_speed_limit(move.segment.motion + carried);
    look_along(move, move.segment);
}

}  // namespace coop
