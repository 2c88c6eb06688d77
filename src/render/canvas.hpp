// A frame as a list of things to draw, on a canvas of the window's shape. A back end only plays it back.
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

/// The canvas of a usual desktop window.
constexpr Rect screen{0, 0, 1280, 720};

/// The size of the canvas's unit in a window of that size, both in the window's own units (CSS pixels in a page). It
/// grows with a large window but is never under 1, so a small window has less space rather than smaller print.
float canvas_scale(float window_w, float window_h);
Rect canvas_area(float window_w, float window_h);

/// Nothing to be pressed is smaller than this either way, so that a thumb can hit it.
constexpr float least_target = 44;

/// From one line of text to the next, in multiples of its size.
constexpr float line_spacing = 1.4F;

/// The sizes that text comes in. SmallPrint is only for the overlay and the editor.
enum class TextStyle : std::uint8_t { SmallPrint, Note, Body, Label, Title, Heading };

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
    bool scrolls = false;  ///< What it cuts off above and below can be scrolled into sight.
};

struct Canvas;

/// Another canvas, shrunk to fit `to`. It is painted once and kept for as long as it is shown.
struct Inset {
    std::shared_ptr<const Canvas> canvas;
    Rect to;
};

using Command = std::variant<Sprite, Fill, Line, Text, Clip, Inset>;

/// Something that can be pressed, under the name that a player would call it by.
struct Target {
    std::string name;
    Rect rect;
};

/// What the player last used, whose controls the prompts name.
enum class Device : std::uint8_t { Keyboard, Gamepad, Touch };

struct Canvas {
    std::vector<Command> commands;
    std::vector<Target> targets;  ///< Those of the screen on top.
    std::vector<Rect> taken;      ///< By its HUD, bars and notices. Further notices go elsewhere.
    Rect area = screen;
    float density = 1;     ///< Window pixels for each unit.
    float text_scale = 1;  ///< The player's size of text.
    Device device = Device::Keyboard;
    /// The width of a line of text. The window supplies the real font's; this guess serves without one.
    std::function<float(std::string_view text, float size)> measure = [](std::string_view text, float size) {
        return size * guessed_width(text);
    };

    /// Whether it is a phone's, held either way.
    bool is_small() const { return area.w < 700 || area.h < 500; }
    float size_of(TextStyle style) const;

    void sprite(const Sprite& sprite);
    void fill(Rect rect, Colour colour, float radius = 0);
    void line(Point from, Point to, Colour colour, float width = 1);
    void arrow(Point from, Point to, Colour colour, float width = 2);
    /// A border of `width` just inside `rect`.
    void frame(Rect rect, Colour colour, float width = 1);
    void text(std::string text, Point at, float size, Colour colour, Align align = Align::Left);
    void clip(Rect rect, bool scrolls = false) { commands.emplace_back(Clip{rect, scrolls}); }

    /// Covers `rect` with copies of `art`, one of which lies at `tile`.
    void tile(Art art, Rect rect, Rect tile, bool flip = false, Colour tint = {});

    /// `text` in lines no wider than `width`, broken where `break_point` allows.
    std::vector<std::string> wrap(std::string_view text, float size, float width) const;
    /// The height of those lines.
    float height_of(std::string_view text, float size, float width) const;
    /// `text`, cut with an ellipsis if it is wider than `width`.
    std::string shortened(std::string_view text, float size, float width) const;
};

}  // namespace coop
