// The card beside a scene: where the learner is, what to do, why, and the buttons.
#pragma once

#include <cstddef>

#include "lab/course/course.hpp"

namespace coop {

/// The mark of one of `count` scenes along the top of the card. A click on it goes there.
Rect scene_mark(std::size_t scene, std::size_t count);

/// With `on_pad`, the prompts name a gamepad's buttons.
void draw_course_card(Canvas& canvas, const Course& course, bool on_pad);

}  // namespace coop
