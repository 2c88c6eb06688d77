#pragma once

#include <optional>

#include "lab/course/exercise.hpp"
#include "render/scene.hpp"

namespace coop {

/// All of a level that fits on the stage, else the part round the chicken.
View stage_view(const Frame& frame);

/// The scene with the step's diagrams over it. `goal` is the place that the pointer is leading the chicken to.
void draw_stage(Canvas& canvas, const Scene& scene, const Exercise& exercise, float between, std::optional<Vec> goal);

}  // namespace coop
