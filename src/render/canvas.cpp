#include "render/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/breaks.hpp"
#include "text/paragraphs.hpp"

namespace coop {
namespace {

/// Longer than any line that fits the screen, so that a huge name is never measured whole.
constexpr std::size_t longest_line = 600;

/// How many bytes of `text` fit in `width`: whole characters, and at least one.
std::size_t fitting(const Canvas& canvas, std::string_view text, float size, float width) {
    std::size_t low = 1, high = std::min(text.size(), longest_line);
    if (high == text.size() && canvas.measure(text, size) <= width) return high;
    while (low < high) {
        const std::size_t middle = (low + high + 1) / 2;
        if (canvas.measure(text.substr(0, character_boundary(text, middle)), size) <= width) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return character_boundary(text, low);
}

}  // namespace

Rect Rect::clipped(Rect to) const {
    const float left = std::max(x, to.x), top = std::max(y, to.y);
    return {left, top, std::min(right(), to.right()) - left, std::min(bottom(), to.bottom()) - top};
}

float canvas_scale(float window_w, float window_h) {
    return std::max(1.F, std::min(window_w / screen.w, window_h / screen.h));
}

Rect canvas_area(float window_w, float window_h) {
    const float scale = canvas_scale(window_w, window_h);
    return {0, 0, window_w / scale, window_h / scale};
}

Colour Colour::faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(std::lround(static_cast<float>(a) * std::clamp(opacity, 0.F, 1.F)))};
}

std::string Art::file_stem() const {
    return fmt::format("{}{}{}{}", world, world.empty() ? "" : "-", name, frame < 0 ? "" : fmt::format("-{}", frame));
}

float Canvas::size_of(TextStyle style) const {
    constexpr std::array<float, 6> usual{13, 15, 17, 19, 28, 38}, on_a_phone{12, 14, 16, 17, 22, 28};
    const float size = (is_small() ? on_a_phone : usual)[static_cast<std::size_t>(style)];
    // Titles are large already, so they grow only as much as labels do.
    return size + std::min(size, (is_small() ? on_a_phone : usual)[3]) * (text_scale - 1);
}

void Canvas::sprite(const Sprite& sprite) {
    if (sprite.to.grown(sprite.angle == 0 ? 0 : sprite.to.w / 2).overlaps(area)) commands.emplace_back(sprite);
}

void Canvas::fill(Rect rect, Colour colour, float radius) {
    if (rect.overlaps(area)) commands.emplace_back(Fill{radius > 0 ? rect : rect.clipped(area), colour, radius});
}

// Liang and Barsky's clipping, since a line costs its whole length to paint, seen or not.
void Canvas::line(Point from, Point to, Colour colour, float width) {
    const Rect box = area.grown(width);
    const Point run = to - from;
    float enter = 0, leave = 1;
    const auto keep = [&](float towards, float space) {
        if (towards > 0) leave = std::min(leave, space / towards);
        if (towards < 0) enter = std::max(enter, space / towards);
        return towards != 0 || space >= 0;
    };
    const bool crosses = keep(-run.x, from.x - box.x) && keep(run.x, box.right() - from.x) &&
                         keep(-run.y, from.y - box.y) && keep(run.y, box.bottom() - from.y);
    if (crosses && enter < leave && from != to)
        commands.emplace_back(Line{from + run * enter, from + run * leave, colour, width});
}

void Canvas::arrow(Point from, Point to, Colour colour, float width) {
    const float size = std::hypot(to.x - from.x, to.y - from.y);
    if (size < 1) return;
    const Point back = (from - to) * (std::min(size * 0.6F, 4 * width) / size);
    const Point side = Point{-back.y, back.x} * 0.6F;
    line(from, to, colour, width);
    line(to, to + back + side, colour, width);
    line(to, to + back - side, colour, width);
}

void Canvas::frame(Rect rect, Colour colour, float width) {
    if (rect.w <= 2 * width || rect.h <= 2 * width) return fill(rect, colour);
    fill({rect.x, rect.y, rect.w, width}, colour);
    fill({rect.x, rect.bottom() - width, rect.w, width}, colour);
    fill({rect.x, rect.y + width, width, rect.h - 2 * width}, colour);
    fill({rect.right() - width, rect.y + width, width, rect.h - 2 * width}, colour);
}

void Canvas::text(std::string text, Point at, float size, Colour colour, Align align) {
    if (!text.empty()) commands.emplace_back(Text{std::move(text), at, size, colour, align});
}

void Canvas::tile(Art art, Rect rect, Rect tile, bool flip, Colour tint) {
    const Rect seen = rect.clipped(area);
    if (seen.w <= 0 || seen.h <= 0) return;
    const auto first = [](float from, float origin, float size) {
        return origin + std::floor((from - origin) / size) * size;
    };
    const Point start{first(seen.x, tile.x, tile.w), first(seen.y, tile.y, tile.h)};
    const auto columns = static_cast<int>(std::ceil((seen.right() - start.x) / tile.w));
    const auto rows = static_cast<int>(std::ceil((seen.bottom() - start.y) / tile.h));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Rect to{start.x + static_cast<float>(column) * tile.w, start.y + static_cast<float>(row) * tile.h,
                          tile.w, tile.h};
            commands.emplace_back(Sprite{.art = art, .to = to, .tint = tint, .flip = flip, .only = to.clipped(seen)});
        }
    }
}

std::vector<std::string> Canvas::wrap(std::string_view text, float size, float width) const {
    constexpr std::size_t most_lines = 40;
    std::vector<std::string> lines;
    bool starts_paragraph = true, right_to_left = false;
    while (!text.empty() && lines.size() < most_lines) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        const std::size_t end = paragraph.empty() ? 0 : break_point(paragraph, fitting(*this, paragraph, size, width));
        if (starts_paragraph) right_to_left = runs_right_to_left(paragraph);
        lines.push_back(with_direction(text.substr(0, end), right_to_left));
        text.remove_prefix(end);
        starts_paragraph = text.starts_with('\n');
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
    return lines;
}

float Canvas::height_of(std::string_view text, float size, float width) const {
    return static_cast<float>(wrap(text, size, width).size()) * size * line_spacing;
}

std::string Canvas::shortened(std::string_view text, float size, float width) const {
    if (text.empty() || fitting(*this, text, size, width) == text.size()) return std::string(text);
    return std::string(text.substr(0, fitting(*this, text, size, width - size))) + "…";
}

}  // namespace coop
