// Trying a level out: where a test run starts, and where a jump or a spring would carry the chicken.
#pragma once

#include "game/state.hpp"

namespace coop {

/// The chicken's centre, tick by tick.
using Path = std::vector<Vec>;

/// A start with every chicken at rest on `centre`, or at the nearest place that is within the bounds and clear of
/// solids and spikes. The level's own start if there is no such place.
State start_near(const Level& level, Vec centre);

/// The flight off a spring at `point`. Else, in a platform level, a full running jump each way from the ground just
/// below it. They are run through `step`, so they are what the game does.
std::vector<Path> arcs_at(const Level& level, Vec point);

/// The same for the level's skill. In a platform level: each way, the highest and the longest flight with every flap
/// and a glide. In a walk level: a dash from `point` in each of the eight directions.
std::vector<Path> skill_arcs_at(const Level& level, Vec point);

}  // namespace coop
