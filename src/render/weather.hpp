// Weather follows from the tick and the view alone, so rewinding and replays show the same drops.
#pragma once

#include "render/theme.hpp"
#include "render/view.hpp"

namespace coop {

/// Draw it before the level's things, so that it hides none of them.
void draw_weather(Canvas& canvas, const View& view, Weather weather, Mode mode, int tick);

/// A distant bolt, for a moment every few seconds.
void draw_lightning(Canvas& canvas, int tick);

}  // namespace coop
