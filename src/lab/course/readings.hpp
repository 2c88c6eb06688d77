// A step's dials, and the measures that it can wait for. Nearly all measures are read from where the boxes were and
// are, so a mistaken tick is measured just as a right one is.
#pragma once

#include <array>
#include <span>

#include "game/level.hpp"
#include "game/scratch.hpp"
#include "levels/lesson/lesson.hpp"
#include "render/scenery.hpp"

namespace coop {

/// A value for each dial and measure, as a file would write it. A switch is 0 or 1.
struct Readings {
    std::array<double, quantity_table.size()> values{};

    double& operator[](Quantity quantity) { return values[static_cast<std::size_t>(quantity)]; }
    double operator[](Quantity quantity) const { return values[static_cast<std::size_t>(quantity)]; }
};

/// The level's own values, and over them the step's.
Readings starting_dials(const Level& level, const LessonStep& step);

/// The values that a learner can choose, rising.
std::span<const double> dial_notches(Quantity dial);

/// The next notch above `value` if `way` is 1, or below if it is -1. It stays at the last one.
double next_notch(Quantity dial, double value, int way);

/// Whether turning it changes the level, so that the run begins again.
constexpr bool changes_level(Quantity dial) {
    return dial != Quantity::Grid && dial != Quantity::Cell && dial != Quantity::Pace;
}

/// `level` with what the step sets, or lets the learner change, as `dials` have it. It can never be won or lost.
Level dialled(Level level, const LessonStep& step, const Readings& dials);

/// How much of their shadows two boxes share on each axis. A gap is negative.
constexpr Vec shared_shadows(Box a, Box b) { return intersection(a, b).size(); }

/// The live thing with the least gap to `box`. With none left it is one that has gone, so a coin can still be compared
/// with once it is taken. `nothing` if the chicken is alone.
ThingId nearest_thing(const Level& level, const State& state, Box box);

/// Takes the measures that say where the chicken is now.
void measure_place(Readings& readings, const Level& level, const State& state, const Player& player);

/// Adds to the counts what the tick in `frame` did.
void measure_tick(Readings& readings, const Frame& frame, const Player& player, const Scratch& scratch);

bool holds(const Condition& condition, const Readings& readings);

}  // namespace coop
