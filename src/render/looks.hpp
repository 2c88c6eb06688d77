// How each kind of thing is drawn. A kind that is not mentioned here gets the sprite of its name.
#pragma once

#include "game/kinds.hpp"
#include "render/canvas.hpp"

namespace coop {

/// What a thing is doing, as far as it shows.
struct Pose {
    Mode mode = Mode::Platform;
    int tick = 0;
    Point velocity;
    int since_hit = 1000;                          ///< Ticks since the chicken bounced off it.
    bool on = false;                               ///< An open exit or the current checkpoint.
    bool joins_left = false, joins_right = false;  ///< A ledge that carries on into another.
    bool floats = false;                           ///< Seen from the side, with no gravity.
    bool grounded = true;                          ///< From here on, the chicken only.
    bool faces_left = false, flapping = false, hurt = false;
    float heading = 0;
    float squash = 0;  ///< Above 0 it is wider and shorter.
    Colour tint;
};

/// Draws `thing` round the hitbox `box`. The chicken and hazards come out a little larger than it.
void draw_thing(Canvas& canvas, const Thing& thing, Rect box, const Pose& pose);

}  // namespace coop
