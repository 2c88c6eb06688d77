// The dials of a step: where they start, the stops that they turn to, and the level that they make.
#pragma once

#include <array>
#include <span>

#include "game/level.hpp"
#include "levels/lesson/lesson.hpp"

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
std::span<const double> dial_stops(Quantity dial);

/// The next stop above `value` if `way` is 1, or below if it is -1. It stays at the last one.
double next_stop(Quantity dial, double value, int way);

/// Whether turning it changes the level, so that the run begins again.
constexpr bool changes_level(Quantity dial) {
    return dial != Quantity::Grid && dial != Quantity::Cell && dial != Quantity::Pace;
}

/// `level` with what the step sets, or lets the learner change, as `dials` have it. It can never be won or lost.
Level dialled(Level level, const LessonStep& step, const Readings& dials);

}  // namespace coop
