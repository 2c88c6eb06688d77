// Stopping at the first obstacle on a leg, and sliding on along it. Obstacles may be moving too.
#pragma once

#include <span>

#include "collision/sweep.hpp"

namespace coop {

struct Obstacle {
    Leg path;
    std::uint32_t id = 0;  ///< The caller's name for it.
    bool one_way = false;  ///< It stops only what comes down on to it.
};

struct Hit {
    Meeting meeting;
    Obstacle obstacle;
};

/// How `leg` runs into `obstacle`, if it does. What it already overlaps does not stop it.
std::optional<Meeting> blocks(const Leg& leg, const Obstacle& obstacle);

/// The earliest hit. At one instant a face comes before a bare corner, which is why the join between two flush solids
/// never catches: once the face has been slid along, the corner is no longer in the way.
std::optional<Hit> first_hit(const Leg& leg, std::span<const Obstacle> obstacles);

/// The rest of the tick after `hit`: flush with the obstacle on that axis, and carrying on along the other.
Leg slide(Leg leg, const Hit& hit);

/// The rest of the tick from `moment`, with no more motion on `axis`.
Leg halt(Leg leg, Axis axis, Moment moment);

/// The first meeting of two routes, each a run of legs in order, that lasts beyond `from`.
std::optional<Meeting> meet(std::span<const Leg> a, std::span<const Leg> b, Moment from = tick_start);

}  // namespace coop
