#pragma once

#include "render/canvas.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// The first few of a level's errors, each with its line and a caret, in a panel along the bottom of the window.
/// Its background fades while it is over `chicken`.
void draw_problems(Canvas& canvas, const std::string& heading, std::span<const Diagnostic> diagnostics,
                   Rect chicken = {});

}  // namespace coop
