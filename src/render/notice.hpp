// Words over a level, and where they go. Each takes its place from what `canvas.taken` has left, so the most important
// are drawn first, and none lies on another.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/canvas.hpp"
#include "render/palette.hpp"

namespace coop {

/// Words on a rounded panel.
struct Notice {
    std::string heading, text;
    Colour background = ink::outline.faded(0.85F), colour = ink::cream;
    Point anchor{0.5F, 0};  ///< Where it would like to be: 0, 0 is the canvas's top left, and 1, 1 its bottom right.
    TextStyle style = TextStyle::Body;
};

/// The space between the edges of the canvas and what is drawn over a level.
inline float notice_margin(const Canvas& canvas) { return canvas.is_small() ? 6 : 12; }

/// The nearest place to `wanted` that is on the canvas, is not taken, and is off all of `keep_clear`.
std::optional<Rect> find_room(const Canvas& canvas, Rect wanted, std::span<const Rect> keep_clear = {});

/// Draws it in the nearest room, narrower if need be, and returns where. If there is none, it is not drawn.
std::optional<Rect> draw_clear_of(Canvas& canvas, const Notice& notice, std::span<const Rect> keep_clear);

/// Draws it clear of `chickens`, or failing that over them and faded.
void draw_notice(Canvas& canvas, const Notice& notice, std::span<const Rect> chickens = {});

/// How opaque to draw `panel` so that it hides none of `chickens`: 1 when they are apart, and faint when they overlap.
float opacity_over(Rect panel, std::span<const Rect> chickens);

/// A sign's words, in a bubble over `speaker`, or else under it, that always stays on the canvas. It fades where it
/// would hide a chicken.
void draw_speech(Canvas& canvas, std::string_view text, Rect speaker, std::span<const Rect> chickens = {});

}  // namespace coop
