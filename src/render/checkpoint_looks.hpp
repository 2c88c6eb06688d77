#pragma once

#include "render/pose.hpp"

namespace coop {

/// A flag, or bunting if the checkpoint is large enough to fill a doorway.
void draw_checkpoint(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose);

}  // namespace coop
