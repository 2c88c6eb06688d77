// What a step draws over its scene.
#pragma once

#include "lab/course/exercise.hpp"
#include "lab/overlay_context.hpp"

namespace coop {

/// The chicken is box A, and the nearest thing is box B. They differ in lightness too, for colour-blind eyes.
constexpr Colour box_a_ink = rgb(0xffd84d), box_b_ink = rgb(0x62b5ff);
constexpr Colour yes_ink = rgb(0x7be07a), no_ink = rgb(0xff8a70);

inline bool shows(const LessonStep& step, Diagram diagram) { return std::ranges::count(step.diagrams, diagram) > 0; }

/// The hitboxes, and the step's diagrams, within `context.canvas.area`.
void draw_diagrams(const OverlayContext& context, const Exercise& exercise);

/// Text on a dark plate, which reads on any scene. It is kept within the canvas's area.
void draw_caption(Canvas& canvas, const std::string& text, Point at, Colour colour, Align align = Align::Centre);

}  // namespace coop
