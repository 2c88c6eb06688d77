#include "render/speech.hpp"

#include <algorithm>

#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {

void draw_speech(Canvas& canvas, std::string_view text, Rect speaker, std::optional<Rect> chicken) {
    constexpr float size = 17, line_height = 23, padding = 12, tail = 12, under_the_hud = 56;
    const Rect room = canvas.area.grown(-8);
    std::vector<std::string> lines = hint_lines(canvas, text, size, std::min(340.F, room.w - 2 * padding));
    if (lines.size() > 5) lines = hint_lines(canvas, text, size, std::min(760.F, room.w - 2 * padding));
    if (lines.empty()) return;
    float widest = 2 * tail;
    for (const std::string& line : lines) widest = std::max(widest, canvas.measure(line, size));

    Rect bubble =
        around(speaker.centre(), widest + 2 * padding, line_height * static_cast<float>(lines.size()) + padding);
    const bool above = speaker.y - tail - bubble.h >= canvas.area.y + under_the_hud;
    bubble.x = std::max(room.x, std::min(bubble.x, room.right() - bubble.w));
    bubble.y = std::max(
        room.y, std::min(above ? speaker.y - tail - bubble.h : speaker.bottom() + tail, room.bottom() - bubble.h));
    const float opacity = chicken ? opacity_over(bubble, *chicken) : 1;
    canvas.fill(bubble.grown(2), ink::outline.faded(opacity * opacity), 12);
    canvas.fill(bubble, ink::cream.faded(opacity), 10);
    const float tail_x = std::max(bubble.x + 18, std::min(speaker.centre().x, bubble.right() - 18));
    canvas.sprite({.art = {"speech-tail"},
                   .to = {tail_x - 8, above ? bubble.bottom() - 1 : bubble.y - tail + 1, 16, tail},
                   .tint = ink::white.faded(opacity),
                   .quarter_turns = above ? 0 : 2});
    Point at{bubble.centre().x, bubble.y + (padding + line_height) / 2};
    for (std::string& line : lines) {
        canvas.text(std::move(line), at, size, ink::outline, Align::Centre);
        at.y += line_height;
    }
}

}  // namespace coop
