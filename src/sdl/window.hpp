// The two places where a canvas is shown: a window, and a picture.
#pragma once

#include "app/app.hpp"
#include "render/canvas.hpp"

namespace coop {

/// Opens the window and runs `app` in it until the app is done or `stop` says so. Throws if there is no display.
void run_in_window(App& app, const std::function<bool()>& stop);

/// The bytes of a PNG of whatever `draw` puts on a canvas covering `area`, at `density` pixels to its unit.
/// It needs no display.
std::string take_picture(Rect area, float density, const std::function<void(Canvas&)>& draw);

}  // namespace coop
