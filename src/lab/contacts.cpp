#include "lab/contacts.hpp"

#include "lab/overlay_context.hpp"

namespace coop {

std::vector<Event> contacts_of(const Frame& frame, const Scratch& scratch, const Mover& mover) {
    if (mover.id == first_chicken) return scratch.events;
    const std::span<const Segment> path = scratch.path(mover);
    if (path.empty()) return {};
    std::vector<Event> contacts;
    const auto others_in = [&](Box area) {
        std::vector<ThingId> ids = live_in(frame, scratch, area);
        std::erase(ids, mover.id);
        return ids;
    };

    // A path that does not begin where the mover was began with a push-out.
    const Vec push = box_at(path.front(), path.front().begin).corner() - mover.from.corner();
    for (const ThingId id : others_in(mover.from)) {
        if (push != Vec{} && has(frame.level.kind_of(id), Solid))
            contacts.push_back({Happened::PushedOut, id, box_of(frame.level, frame.now, id), mover.from, push});
    }

    // A path bends only at a hit, and the normal points the way that the motion changed.
    Vec motion = mover.wanted;
    for (const Segment& segment : path) {
        for (const Axis axis : axes) {
            const Vec normal = along(axis, sign(segment.motion[axis] - motion[axis]));
            if (normal != Vec{})
                contacts.push_back({Happened::Blocked, nothing, {}, box_at(segment, segment.begin), normal});
        }
        motion = segment.motion;
    }

    const Box end = box_at(path.back(), path.back().end);
    for (const ThingId id : others_in(end))
        contacts.push_back({Happened::Overlapped, id, box_of(frame.level, frame.now, id), end});
    return contacts;
}

}  // namespace coop
