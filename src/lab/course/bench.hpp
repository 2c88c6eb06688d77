// What goes with a scene: the four comparisons, the readouts and the dials.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "lab/course/course.hpp"
#include "ui/layout.hpp"

namespace coop {

/// What a learner sees a dial or a measure called.
std::string quantity_label(Quantity quantity);

constexpr bool is_switch(Quantity dial) { return quantity_row(dial).unit == Unit::Flag; }

/// The notch of a dial that is under `x` on its track.
double notch_under(Quantity dial, Rect track, float x);

/// `content` on a rounded plate.
Element on_a_plate(Colour colour, Element content);

/// Called with a dial's number and -1 or 1 for its buttons and its switch, or 0 for its track.
using PressDial = std::function<void(std::size_t dial, int way)>;

/// Its parts stand side by side if there is space. `chosen` is the dial that keys turn. Of its buttons, only a track
/// has a `value`. It is nothing for a step with no such parts.
Element bench(const Exercise& exercise, std::size_t chosen, const PressDial& press);

}  // namespace coop
