// What a step can wait for. Nearly all of it is read from where the boxes were and are, so a mistaken tick is measured
// just as a right one is.
#pragma once

#include "game/scratch.hpp"
#include "lab/course/dials.hpp"
#include "render/scenery.hpp"

namespace coop {

/// How much of their shadows two boxes share on each axis. A gap is negative.
constexpr Vec shared_shadows(Box a, Box b) { return intersection(a, b).size(); }

/// The live thing with the least gap to `box`. With none left it is one that has gone, so a coin can still be compared
/// with once it is taken. `nothing` if the chicken is alone.
ThingId nearest_thing(const Level& level, const State& state, Box box);

/// Takes the measures that say where the chicken is now.
void measure_place(Readings& readings, const Level& level, const State& state);

/// Adds to the counts what the tick in `frame` did.
void measure_tick(Readings& readings, const Frame& frame, const Scratch& scratch);

bool holds(const Condition& condition, const Readings& readings);

}  // namespace coop
