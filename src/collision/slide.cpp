#include "collision/slide.hpp"

#include <tuple>

namespace coop {

std::optional<SweepHit> blocks(const Segment& segment, const Obstacle& obstacle) {
    const std::optional<SweepHit> meeting = sweep(segment, obstacle.path);
    if (!meeting || meeting->already) return std::nullopt;
    if (obstacle.one_way && (meeting->axis != Axis::Y || meeting->direction < 0)) return std::nullopt;
    return meeting;
}

std::optional<Hit> first_hit(const Segment& segment, std::span<const Obstacle> obstacles) {
    // A total order, so that the answer never depends on the order of `obstacles`. Of two flush faces, the one coming
    // faster is the one that stays in contact.
    const auto rank = [](const Hit& hit) {
        const SweepHit& m = hit.meeting;
        return std::tuple(m.enter, m.corner, m.axis != Axis::Y, -m.direction,
                          m.direction * hit.obstacle.path.motion[m.axis], hit.obstacle.id);
    };
    std::optional<Hit> first;
    for (const Obstacle& obstacle : obstacles) {
        const std::optional<SweepHit> meeting = blocks(segment, obstacle);
        if (!meeting) continue;
        const Hit hit{*meeting, obstacle};
        if (!first || rank(hit) < rank(*first)) first = hit;
    }
    return first;
}

Segment slide(Segment segment, const Hit& hit) {
    const Axis axis = hit.meeting.axis;
    const Box solid = hit.obstacle.path.origin;
    const Fixed flush = hit.meeting.direction > 0 ? solid.low(axis) - segment.origin.size()[axis] : solid.high(axis);
    segment.origin = segment.origin + along(axis, flush - segment.origin.low(axis));
    segment.motion[axis] = hit.obstacle.path.motion[axis];
    return {segment.origin, segment.motion, hit.meeting.enter};
}

Segment halt(Segment segment, Axis axis, TickFraction moment) {
    segment.origin = segment.origin + along(axis, box_at(segment, moment).low(axis) - segment.origin.low(axis));
    segment.motion[axis] = 0;
    return {segment.origin, segment.motion, moment};
}

std::optional<SweepHit> sweep(std::span<const Segment> a, std::span<const Segment> b, TickFraction from) {
    for (Segment mine : a) {
        mine.begin = std::max(mine.begin, from);
        for (const Segment& theirs : b) {
            if (const std::optional<SweepHit> meeting = sweep(mine, theirs)) return meeting;
        }
    }
    return std::nullopt;
}

}  // namespace coop
