#include "collision/sweep.hpp"

#include <cstdlib>

namespace coop {
namespace {

constexpr TickFraction before_the_tick{-1, 1};
constexpr TickFraction after_the_tick{2, 1};

struct Interval {
    TickFraction enter, leave;
};

/// When `a`, moving at `speed`, overlaps a still `b` on one axis alone.
inline Interval overlap_times(Box a, Box b, Axis axis, Fixed speed) {
    const Fixed to_near = b.low(axis) - a.high(axis);
    const Fixed to_far = b.high(axis) - a.low(axis);
    if (speed > 0) return {{to_near, speed}, {to_far, speed}};
    if (speed < 0) return {{-to_far, -speed}, {-to_near, -speed}};
    if (to_near < 0 && 0 < to_far) return {before_the_tick, after_the_tick};
    return {after_the_tick, before_the_tick};
}

/// Whether `a` would pass a still `b` by, however long it kept to `motion`: seen along that line, the boxes' centres
/// are further apart than their halves reach. This is the separating axis test, with every length doubled.
inline bool passes_by(Box a, Box b, Vec motion) {
    const std::int64_t w = std::int64_t{a.w} + b.w, h = std::int64_t{a.h} + b.h;
    const std::int64_t x = 2 * (std::int64_t{b.x} - a.x) + b.w - a.w, y = 2 * (std::int64_t{b.y} - a.y) + b.h - a.h;
    return std::abs(x * motion.y - y * motion.x) > w * std::abs(motion.y) + h * std::abs(motion.x);
}

}  // namespace

// Seen from `b`, only `a` moves. The boxes overlap while they do on both axes, so they enter at the later of the
// two axes' starts and leave at the earlier of their ends. The whole path is tested, so nothing can be jumped over.
std::optional<SweepHit> sweep(const Segment& a, const Segment& b) {
    const Vec motion = a.motion - b.motion;
    if (passes_by(a.origin, b.origin, motion)) return std::nullopt;  // Only a short cut, for the usual miss.
    const Interval x = overlap_times(a.origin, b.origin, Axis::X, motion.x);
    const Interval y = overlap_times(a.origin, b.origin, Axis::Y, motion.y);
    const TickFraction closed = std::max(x.enter, y.enter);
    const TickFraction enter = std::max({closed, a.begin, b.begin});
    const TickFraction leave = std::min({x.leave, y.leave, a.end, b.end});
    if (enter >= leave) return std::nullopt;

    const Axis axis = x.enter > y.enter ? Axis::X : Axis::Y;
    return SweepHit{.enter = enter,
                    .leave = leave,
                    .axis = axis,
                    .direction = sign(motion[axis]),
                    .corner = x.enter == y.enter,
                    .initial_overlap = closed < enter};
}

}  // namespace coop
