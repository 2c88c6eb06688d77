// When, within a tick, two moving boxes meet. Times are exact fractions, so no speed is too fast and no wall too thin.
#pragma once

#include <compare>
#include <optional>

#include "collision/box.hpp"

namespace coop {

/// A time within a tick as the fraction `distance / speed`: 0 is its start and 1 its end.
struct TickFraction {
    std::int32_t distance = 0;
    std::int32_t speed = 1;  ///< Always positive.

    friend constexpr std::strong_ordering operator<=>(TickFraction a, TickFraction b) {
        return std::int64_t{a.distance} * b.speed <=> std::int64_t{b.distance} * a.speed;
    }
    friend constexpr bool operator==(TickFraction a, TickFraction b) { return std::is_eq(a <=> b); }
};
constexpr TickFraction tick_start{0, 1};
constexpr TickFraction tick_end{1, 1};

/// A straight stretch of a path: from `begin` until `end`, the box at time t is `origin + motion * t`.
/// `origin` is where the line stands at time 0, even for a segment that begins later, so nothing needs rounding.
struct Segment {
    Box origin;
    Vec motion;
    TickFraction begin = tick_start;
    TickFraction end = tick_end;
};

/// Where the box is at `moment`. Solids have whole edges, so rounding a free place cannot put it inside a still one.
constexpr Box box_at(const Segment& segment, TickFraction moment) {
    if (moment.distance == moment.speed) return segment.origin + segment.motion;
    return segment.origin + Vec{mul_div(segment.motion.x, moment.distance, moment.speed),
                                mul_div(segment.motion.y, moment.distance, moment.speed)};
}

/// Everything that the segment passes over.
constexpr Box swept(const Segment& segment) {
    return hull(box_at(segment, segment.begin), box_at(segment, segment.end));
}

/// The time that two boxes spend overlapping. `enter` is the time of impact.
struct SweepHit {
    TickFraction enter, leave;
    Axis axis = Axis::Y;           ///< The axis that closed last: the one on which they hit.
    int direction = 0;             ///< Which way the first box was going on that axis, seen from the second: -1 or 1.
    bool corner = false;           ///< Both axes closed at once. That counts as Y, which keeps horizontal motion.
    bool initial_overlap = false;  ///< They overlapped from the first moment, so nothing was hit.
};

/// When the two boxes overlap during the time that both segments cover, if they do at all.
/// An overlap that would begin just as that time ends is none: ending flush is not yet a hit.
std::optional<SweepHit> sweep(const Segment& a, const Segment& b);

}  // namespace coop
