// A frame as a list of things to draw, on a canvas of 1280x720 whatever the window's size. SDL only plays it back.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "text/breaks.hpp"

namespace coop {

struct Point {
    float x = 0, y = 0;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Point, Point) = default;
};

struct Rect {
    float x = 0, y = 0, w = 0, h = 0;

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr Rect grown(float margin) const { return {x - margin, y - margin, w + 2 * margin, h + 2 * margin}; }
    constexpr bool holds(Point p) const { return x <= p.x && p.x < right() && y <= p.y && p.y < bottom(); }
    constexpr bool overlaps(Rect b) const { return x < b.right() && b.x < right() && y < b.bottom() && b.y < bottom(); }
    Rect clipped(Rect to) const;
    friend constexpr Rect operator+(Rect r, Point by) { return {r.x + by.x, r.y + by.y, r.w, r.h}; }
    friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr Rect around(Point centre, float w, float h) { return {centre.x - w / 2, centre.y - h / 2, w, h}; }

constexpr Rect screen{0, 0, 1280, 720};

/// Where the canvas goes in a window of that size, keeping its proportions. It serves both pixels, for drawing, and
/// the window's own units, for the pointer, which differ on a dense display.
Rect letterbox(float window_w, float window_h);
Point window_to_canvas(Point pointer, float window_w, float window_h);

struct Colour {
    std::uint8_t r = 255, g = 255, b = 255, a = 255;
    Colour faded(float opacity) const;
    friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Names the file `assets/sprites/[world-]name[-frame].svg`. The strings must outlive the program's drawing.
struct Art {
    std::string_view name;
    int frame = -1;
    std::string_view world;

    std::string file_stem() const;
    friend bool operator==(const Art&, const Art&) = default;
};

struct Sprite {
    Art art;
    Rect to;
    Colour tint;
    float angle = 0;  ///< Degrees clockwise, about the centre.
    bool flip = false;
    int quarter_turns = 0;     ///< Applied to the art before it is fitted to `to`.
    Point natural;             ///< The size to rasterise it at, if `to` is only a passing squash or stretch of that.
    std::optional<Rect> only;  ///< Draw just this part of `to`. Such parts join without a seam.
};

struct Fill {
    Rect rect;
    Colour colour;
    float radius = 0;
};

struct Line {
    Point from, to;
    Colour colour;
    float width = 1;
};

enum class Align : std::uint8_t { Left, Centre, Right };

struct Text {
    std::string text;
    Point at;  ///< The middle of the line's height.
    float size = 16;
    Colour colour;
    Align align = Align::Left;
};

/// Limits what follows to `rect`.
struct Clip {
    Rect rect;
};

struct Canvas;

/// Another canvas, shrunk to fit `to`. It is painted once and kept for as long as it is shown.
struct Inset {
    std::shared_ptr<const Canvas> canvas;
    Rect to;
};

using Command = std::variant<Sprite, Fill, Line, Text, Clip, Inset>;

struct Canvas {
    std::vector<Command> commands;
    Rect area = screen;
    float density = 1;  ///< Window pixels for each unit.
    /// The width of a line of text. The window supplies the real font's; this guess serves without one.
    std::function<float(std::string_view text, float size)> measure = [](std::string_view text, float size) {
        return size * guessed_width(text);
    };

    void sprite(const Sprite& sprite);
    void fill(Rect rect, Colour colour, float radius = 0);
    void line(Point from, Point to, Colour colour, float width = 1);
    void arrow(Point from, Point to, Colour colour, float width = 2);
    /// A border of `width` just inside `rect`.
    void frame(Rect rect, Colour colour, float width = 1);
    void text(std::string text, Point at, float size, Colour colour, Align align = Align::Left);
    void clip(Rect rect) { commands.emplace_back(Clip{rect}); }

    /// Covers `rect` with copies of `art`, one of which lies at `tile`.
    void tile(Art art, Rect rect, Rect tile, bool flip = false, Colour tint = {});

    /// `text` in lines no wider than `width`, broken where `break_point` allows.
    std::vector<std::string> wrap(std::string_view text, float size, float width) const;
    /// `text`, cut with an ellipsis if it is wider than `width`.
    std::string shortened(std::string_view text, float size, float width) const;
};

}  // namespace coop
