// The scene of a step, and the diagrams that are drawn over it.
#pragma once

#include <optional>

#include "lab/course/course.hpp"
#include "lab/overlay_context.hpp"
#include "render/canvas.hpp"
#include "render/scene.hpp"

namespace coop {

namespace course_area {
constexpr Rect stage{14, 14, 840, 520}, bench{14, 546, 840, 160}, card{872, 16, 392, 684};
constexpr Rect scenes{892, 30, 310, 30}, close{1210, 26, 44, 38};
constexpr Rect back{888, 610, 108, 48}, again{1004, 610, 108, 48}, next{1120, 610, 128, 48};
}  // namespace course_area

/// The chicken is box A, and the nearest thing is box B. They differ in lightness too, for colour-blind eyes.
constexpr Colour box_a_ink = rgb(0xffd84d), box_b_ink = rgb(0x62b5ff);
constexpr Colour yes_ink = rgb(0x7be07a), no_ink = rgb(0xff8a70);

inline bool shows(const LessonStep& step, Diagram diagram) { return std::ranges::count(step.diagrams, diagram) > 0; }

/// The hitboxes, and the step's diagrams, within `context.canvas.area`.
void draw_diagrams(const OverlayContext& context, const Exercise& exercise);

/// Text on a dark plate, which reads on any scene. It is kept within the canvas's area.
void draw_caption(Canvas& canvas, const std::string& text, Point at, Colour colour, Align align = Align::Centre);

/// All of a level that fits on the stage, else the part round the chicken.
View stage_view(const Exercise& exercise, float between = 1);

/// The scene with the step's diagrams over it. `goal` is the place that the pointer is leading the chicken to.
void draw_stage(Canvas& canvas, const Scene& scene, const Exercise& exercise, float between, std::optional<Vec> goal);

}  // namespace coop
