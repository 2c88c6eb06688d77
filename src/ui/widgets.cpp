#include "ui/widgets.hpp"

#include <algorithm>

#include "render/palette.hpp"

namespace coop {

void draw_veil(Canvas& canvas) { canvas.fill(canvas.area, ink::night.faded(ink::veil)); }

void draw_sign(Canvas& canvas, Rect rect) {
    canvas.fill(rect.grown(4) + Point{0, 4}, ink::outline, 24);
    canvas.fill(rect.grown(4), ink::outline, 24);
    canvas.fill(rect, ink::cream, 20);
}

void draw_button(Canvas& canvas, Rect rect, bool selected) {
    canvas.fill({rect.x, rect.y, rect.w, rect.h + 3}, ink::outline, 14);
    canvas.fill(rect.grown(-2.5F), selected ? ink::gold : ink::straw, 11.5F);
}

void draw_heading(Canvas& canvas, const std::string& text, Point centre, float size) {
    const float rim = size / 18;
    for (const Point by :
         {Point{-1, -0.7F}, {1, -0.7F}, {0, -1}, {-1.1F, 0.5F}, {1.1F, 0.5F}, {-0.8F, 1.6F}, {0.8F, 1.6F}, {0, 2}}) {
        canvas.text(text, centre + by * rim, size, ink::outline, Align::Centre);
    }
    canvas.text(text, centre, size, ink::cream, Align::Centre);
}

std::string isolated(const std::string& name) {
    const std::string first_strong_isolate = "\xE2\x81\xA8", pop_isolate = "\xE2\x81\xA9";
    const bool is_ascii = std::ranges::all_of(name, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return is_ascii ? name : first_strong_isolate + name + pop_isolate;
}

void draw_paragraph(Canvas& canvas, std::string_view text, Rect rect, float size, Colour colour, Align align) {
    const float x = align == Align::Left ? rect.x : align == Align::Centre ? rect.centre().x : rect.right();
    draw_paragraph(canvas, text, {x, rect.centre().y - canvas.height_of(text, size, rect.w) / 2}, rect.w, size, colour,
                   align);
}

float draw_paragraph(Canvas& canvas, std::string_view text, Point top, float width, float size, Colour colour,
                     Align align) {
    const float line_height = size * line_spacing;
    for (std::string& line : canvas.wrap(text, size, width)) {
        canvas.text(std::move(line), top + Point{0, line_height / 2}, size, colour, align);
        top.y += line_height;
    }
    return top.y;
}

}  // namespace coop
