// A sign's words, in a speech bubble.
#pragma once

#include "render/canvas.hpp"

namespace coop {

/// The bubble goes over `speaker`, or under it where there is no room, and always stays on the canvas. It fades where
/// it would hide the chicken.
void draw_speech(Canvas& canvas, std::string_view text, Rect speaker, std::optional<Rect> chicken = {});

}  // namespace coop
