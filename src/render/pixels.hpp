// Where the canvas's shapes fall among a window's pixels. Every back end rounds this way, so all draw the same picture.
#pragma once

#include <algorithm>

#include "render/canvas.hpp"

namespace coop {

/// Larger sprites are stretched from this size: backdrops fit, and a freak thing cannot take all the memory.
constexpr float largest_backdrop = 4096, largest_thing = 1024;

struct PixelRect {
    int x = 0, y = 0, w = 0, h = 0;

    /// It has no size if nothing is left.
    constexpr PixelRect clipped(PixelRect to) const {
        const int left = std::max(x, to.x), top = std::max(y, to.y);
        const int right = std::min(x + w, to.x + to.w), bottom = std::min(y + h, to.y + to.h);
        return left < right && top < bottom ? PixelRect{left, top, right - left, bottom - top} : PixelRect{};
    }
    friend bool operator==(PixelRect, PixelRect) = default;
};

int nearest_pixel(float value);

/// Rounds the edges, not the size, so that rectangles which touch leave no gap.
PixelRect to_pixels(Rect rect, float density);

/// The row that the letters stand on, whatever their font.
int baseline_of(const Text& text, float density);
int font_pixels(float size, float density);

struct Placement {
    int w, h;        ///< The size to rasterise the art at.
    PixelRect from;  ///< The part of that to copy.
    PixelRect to;
};

float largest_size(const Art& art);
Placement placement_of(const Sprite& sprite, float density);

struct RoundedBox {
    PixelRect box;  ///< At least a pixel each way.
    int radius;
};

RoundedBox placement_of(const Fill& fill, float density);

}  // namespace coop
