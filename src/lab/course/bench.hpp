// The strip under a scene: the four comparisons, the readouts and the dials.
#pragma once

#include <cstddef>
#include <vector>

#include "lab/course/course.hpp"

namespace coop {

/// Where a dial's parts are. A switch is pressed anywhere in its row.
struct DialPlace {
    Quantity dial;
    Rect row, less, track, more;
};

std::vector<DialPlace> place_dials(const LessonStep& step);

constexpr bool is_switch(Quantity dial) { return quantity_row(dial).unit == Unit::Flag; }

/// The notch of a dial that is under `x` on its track.
double notch_under(const DialPlace& place, float x);

/// `chosen` is the dial that keys turn.
void draw_bench(Canvas& canvas, const Exercise& exercise, std::size_t chosen);

}  // namespace coop
