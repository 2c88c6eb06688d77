// The things that run by themselves or on a timer: saws, switches, gates and crumbles.
#pragma once

#include "render/pose.hpp"

namespace coop {

void draw_saw(Canvas& canvas, Rect box, const Pose& pose);
void draw_switch(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose);
void draw_gate(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose);
void draw_crumble(Canvas& canvas, Rect box, const Pose& pose);

}  // namespace coop
