// How each kind of thing is drawn. A kind that is not mentioned here gets the sprite of its name.
#pragma once

#include "render/pose.hpp"

namespace coop {

/// Draws `thing` round the hitbox `box`. The chicken and hazards come out a little larger than it.
void draw_thing(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose);

}  // namespace coop
