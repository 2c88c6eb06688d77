// Routes. A lift or a saw keeps to a timetable, so its place depends on the tick alone.
#pragma once

#include <vector>

#include "game/units.hpp"

namespace coop {

/// The most stops that a `path` may have.
constexpr std::size_t max_stops = 1'000;

/// The stretch between two stops, and the wait after it.
struct Leg {
    Vec from, by;  ///< `from` is measured from the thing's own place.
    Fixed length = 0;
    bool backwards = false;  ///< It is travelled from `from + by` to `from`.
    std::int64_t begin = 0;  ///< When it begins, as the distance that the speed would have covered by then.
};

struct Timetable {
    std::vector<Leg> legs;  ///< None if it stays put.
    Fixed speed = 0;
    std::int64_t period = 1;
};

/// `stops` begins with the start. The last step to an end of the route, or to a stop with a wait, is short so that it
/// is reached exactly. Any other stop is passed at full speed, unless `halts_at_all`.
Timetable make_timetable(std::span<const Vec> stops, bool loop, Fixed speed, std::int32_t wait, bool halts_at_all);

/// The leg that a thing is on, or waiting at the end of, after `tick` ticks. The timetable must have legs.
std::vector<Leg>::const_iterator leg_at(const Timetable& timetable, std::int64_t tick);

/// How far from its start a thing is after `tick` ticks.
Vec offset_at(const Timetable& timetable, std::int64_t tick);

}  // namespace coop
