#include "collision/slide.hpp"

#include <tuple>

namespace coop {

std::optional<SweepHit> blocks(const Segment& segment, const Obstacle& obstacle) {
    const std::optional<SweepHit> found = sweep(segment, obstacle.path);
    if (!found || found->initial_overlap) return std::nullopt;
    if (obstacle.one_way && (found->axis != Axis::Y || found->direction < 0)) return std::nullopt;
    return found;
}

std::optional<Hit> first_hit(const Segment& segment, std::span<const Obstacle> obstacles) {
    // Every tie is broken, so that the answer never depends on the order of `obstacles`: the earliest hit, then a face
    // before a corner, then floors and ceilings before walls. Of two flush faces, the one coming faster stays in
    // contact.
    const auto rank = [](const Hit& hit) {
        return std::tuple(hit.enter, hit.corner, hit.axis != Axis::Y, -hit.direction,
                          hit.direction * hit.obstacle.path.motion[hit.axis], hit.obstacle.id);
    };
    std::optional<Hit> first;
    for (const Obstacle& obstacle : obstacles) {
        const std::optional<SweepHit> found = blocks(segment, obstacle);
        if (!found) continue;
        const Hit hit{*found, obstacle};
        if (!first || rank(hit) < rank(*first)) first = hit;
    }
    return first;
}

Segment slide(Segment segment, const Hit& hit) {
    const Axis axis = hit.axis;
    const Box solid = hit.obstacle.path.origin;
    const Fixed flush = hit.direction > 0 ? solid.low(axis) - segment.origin.size()[axis] : solid.high(axis);
    // From now on the mover keeps pace with the face, so its line on this axis is the face's own, traced back to time
    // 0. Taking the place from the face, not from the time of the hit, means that no rounding can leave a gap.
    segment.origin = segment.origin + along(axis, flush - segment.origin.low(axis));
    segment.motion[axis] = hit.obstacle.path.motion[axis];
    return {segment.origin, segment.motion, hit.enter};
}

Segment halt(Segment segment, Axis axis, TickFraction moment) {
    segment.origin = segment.origin + along(axis, box_at(segment, moment).low(axis) - segment.origin.low(axis));
    segment.motion[axis] = 0;
    return {segment.origin, segment.motion, moment};
}

std::optional<SweepHit> sweep(std::span<const Segment> a, std::span<const Segment> b, TickFraction from) {
    for (Segment mine : a) {
        if (mine.end <= from) continue;
        mine.begin = std::max(mine.begin, from);
        for (const Segment& theirs : b) {
            if (theirs.end <= mine.begin) continue;
            if (theirs.begin >= mine.end) break;
            if (const std::optional<SweepHit> found = sweep(mine, theirs)) return found;
        }
    }
    return std::nullopt;
}

}  // namespace coop
