// The scene of a step, and the diagrams that are drawn over it.
#pragma once

#include <optional>

#include "lab/course/course.hpp"
#include "lab/overlay_context.hpp"
#include "render/canvas.hpp"
#include "render/scene.hpp"

namespace coop {

/// The chicken is box A, and the nearest thing is box B. They differ in lightness too, for colour-blind eyes.
constexpr Colour box_a_ink = rgb(0xffd84d), box_b_ink = rgb(0x62b5ff);
constexpr Colour yes_ink = rgb(0x7be07a), no_ink = rgb(0xff8a70);

inline bool shows(const LessonStep& step, Diagram diagram) { return std::ranges::count(step.diagrams, diagram) > 0; }

/// The hitboxes, and the step's diagrams, within `context.canvas.area`.
void draw_diagrams(const OverlayContext& context, const Exercise& exercise);

/// All of a level that fits on the stage, else the part round the chicken.
View stage_view(const Exercise& exercise, Rect stage, float between = 1);

/// The scene with the step's diagrams over it. `goal` is the place that the pointer is leading the chicken to.
void draw_stage(Canvas& canvas, Rect stage, const Scene& scene, const Exercise& exercise, float between,
                std::optional<Vec> goal);

}  // namespace coop
