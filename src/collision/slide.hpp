// Stopping at the first obstacle on a segment, and sliding on along it. Obstacles may be moving too.
#pragma once

#include <span>

#include "collision/sweep.hpp"

namespace coop {

struct Obstacle {
    Segment path;
    std::uint32_t id = 0;  ///< The caller's name for it.
    bool one_way = false;  ///< It stops only what comes down on to it.
};

/// A sweep that runs into an obstacle.
struct Hit : SweepHit {
    Obstacle obstacle;
};

/// How `segment` runs into `obstacle`, if it does. What it already overlaps does not stop it.
std::optional<SweepHit> blocks(const Segment& segment, const Obstacle& obstacle);

/// The earliest hit. At one instant a face comes before a bare corner, which is why the join between two flush solids
/// never catches: once the face has been slid along, the corner is no longer in the way.
std::optional<Hit> first_hit(const Segment& segment, std::span<const Obstacle> obstacles);

/// The rest of the tick after `hit`: flush with the obstacle on that axis, and carrying on along the other.
Segment slide(Segment segment, const Hit& hit);

/// The rest of the tick from `moment`, with no more motion on `axis`.
Segment halt(Segment segment, Axis axis, TickFraction moment);

/// The first overlap of two paths, each a run of segments in order, that lasts beyond `from`.
std::optional<SweepHit> sweep(std::span<const Segment> a, std::span<const Segment> b, TickFraction from = tick_start);

}  // namespace coop
