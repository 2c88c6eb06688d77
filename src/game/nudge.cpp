#include "game/nudge.hpp"

#include "game/bounce.hpp"
#include "game/broad_phase.hpp"

namespace coop {
namespace {

/// How far `here` must step aside to get past what is `ahead` of it, if it can do so freely and safely.
std::optional<Fixed> step_aside(const Tick& tick, Box here, Vec ahead, Axis across, int side) {
    const bool downwards = ahead.y > 0 || (across == Axis::Y && side > 0);
    const auto blocking = [&](Box place) {
        std::optional<Box> all;
        for (const Obstacle& obstacle : tick.scratch.obstacles) {
            const Box solid = swept(obstacle.path);
            if (obstacle.one_way && (!downwards || solid.top() < here.bottom())) continue;
            if (overlaps(place, solid)) take_in(all, solid);
        }
        return all;
    };
    const Fixed most = std::min(tick.level.tuning.nudge, here.size()[across] - 1);
    const std::optional<Fixed> distance = escape(here + ahead, across, side, most, blocking);
    if (!distance) return std::nullopt;
    const Box there = here + along(across, side * *distance);
    const auto spiked = [&](Box place) { return overlapped(tick, place, Hurts, Moves); };
    if (blocking(hull(here, there)) || spiked(hull(here, there)) || spiked(there + ahead)) return std::nullopt;
    return distance;
}

}  // namespace

bool nudge(MoveAndSlide& move, const Hit& hit) {
    const Tick& tick = move.tick;
    const auto [axis, direction] = std::pair(hit.axis, hit.direction);
    const Vec velocity = tick.body(chicken_id).velocity;
    const bool falls = tick.level.gravity() > 0;
    const bool landing = falls && axis == Axis::Y && direction > 0;
    if (tick.level.tuning.nudge == 0 || landing || sign(velocity[axis]) != direction) return false;
    if (hit.obstacle.path.motion != Vec{} || strongest_bouncer(move, hit).id != nothing) return false;

    const Axis across = other(axis);
    Segment rest = halt(move.segment, across, hit.enter);
    const Box here = box_at(rest, rest.begin);
    std::optional<Fixed> shift;
    for (const int side : {-1, 1}) {
        // Never against the way that the chicken is going, except up on to a ledge that a jump has just missed.
        const bool helped_up = falls && across == Axis::Y && side < 0;
        if (sign(tick.scratch.movers[chicken_mover].wanted[across]) == -side && !helped_up) continue;
        const std::optional<Fixed> distance = step_aside(tick, here, along(axis, direction), across, side);
        if (distance && *distance > 0 && (!shift || *distance < std::abs(*shift))) shift = side * *distance;
    }
    if (!shift) return false;
    rest.origin = rest.origin + along(across, *shift);
    move.turn(rest);
    tick.report(Happened::Nudged, hit.obstacle.id, along(across, *shift));
    return true;
}

}  // namespace coop
