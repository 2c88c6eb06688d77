// How chickens, foxes and hawks are drawn round their hitboxes.
#pragma once

#include "render/looks.hpp"

namespace coop {

void draw_chicken(Canvas& canvas, Rect box, const Pose& pose);
void draw_enemy(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose, bool left);

}  // namespace coop
