// The chicken, and the marks that show what is left of its skill.
#pragma once

#include "render/pose.hpp"

namespace coop {

void draw_chicken(Canvas& canvas, Rect box, const Pose& pose);

}  // namespace coop
