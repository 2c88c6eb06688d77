#include "collision/slide.hpp"

#include <tuple>

namespace coop {

std::optional<Meeting> blocks(const Leg& leg, const Obstacle& obstacle) {
    const std::optional<Meeting> meeting = meet(leg, obstacle.path);
    if (!meeting || meeting->already) return std::nullopt;
    if (obstacle.one_way && (meeting->axis != Axis::Y || meeting->direction < 0)) return std::nullopt;
    return meeting;
}

std::optional<Hit> first_hit(const Leg& leg, std::span<const Obstacle> obstacles) {
    // A total order, so that the answer never depends on the order of `obstacles`. Of two flush faces, the one coming
    // faster is the one that stays in contact.
    const auto rank = [](const Hit& hit) {
        const Meeting& m = hit.meeting;
        return std::tuple(m.enter, m.corner, m.axis != Axis::Y, -m.direction,
                          m.direction * hit.obstacle.path.motion[m.axis], hit.obstacle.id);
    };
    std::optional<Hit> first;
    for (const Obstacle& obstacle : obstacles) {
        const std::optional<Meeting> meeting = blocks(leg, obstacle);
        if (!meeting) continue;
        const Hit hit{*meeting, obstacle};
        if (!first || rank(hit) < rank(*first)) first = hit;
    }
    return first;
}

Leg slide(Leg leg, const Hit& hit) {
    const Axis axis = hit.meeting.axis;
    const Box solid = hit.obstacle.path.origin;
    const Fixed flush = hit.meeting.direction > 0 ? solid.low(axis) - leg.origin.size()[axis] : solid.high(axis);
    leg.origin = leg.origin + along(axis, flush - leg.origin.low(axis));
    leg.motion[axis] = hit.obstacle.path.motion[axis];
    return {leg.origin, leg.motion, hit.meeting.enter};
}

Leg halt(Leg leg, Axis axis, Moment moment) {
    leg.origin = leg.origin + along(axis, box_at(leg, moment).low(axis) - leg.origin.low(axis));
    leg.motion[axis] = 0;
    return {leg.origin, leg.motion, moment};
}

std::optional<Meeting> meet(std::span<const Leg> a, std::span<const Leg> b, Moment from) {
    for (Leg mine : a) {
        mine.begin = std::max(mine.begin, from);
        for (const Leg& theirs : b) {
            if (const std::optional<Meeting> meeting = meet(mine, theirs)) return meeting;
        }
    }
    return std::nullopt;
}

}  // namespace coop
