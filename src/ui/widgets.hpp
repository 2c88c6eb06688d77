// The look of menus: wooden signs with rounded corners.
#pragma once

#include "render/canvas.hpp"

namespace coop {

/// Dims whatever a menu has come up over.
void draw_veil(Canvas& canvas);
void draw_sign(Canvas& canvas, Rect rect);
void draw_button(Canvas& canvas, Rect rect, bool selected);

/// Large text with a dark rim, which reads on any background.
void draw_heading(Canvas& canvas, const std::string& text, Point centre, float size);

/// Wraps a name in Unicode isolate marks, so that a right-to-left name does not reorder the line that it is put in.
std::string isolated(const std::string& name);

/// Text wrapped to the width of `rect`, and centred in its height.
void draw_paragraph(Canvas& canvas, std::string_view text, Rect rect, float size, Colour colour, Align align);

/// Wrapped text below `top`. Returns where it ends.
float draw_paragraph(Canvas& canvas, std::string_view text, Point top, float width, float size, Colour colour,
                     Align align);

}  // namespace coop
