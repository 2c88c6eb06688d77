// Which part of the world is on the canvas.
#pragma once

#include "collision/box.hpp"
#include "render/canvas.hpp"

namespace coop {

/// In pixels. Doubles, because a float is too coarse a million pixels from the origin.
struct WorldPoint {
    double x = 0, y = 0;
};

constexpr WorldPoint in_pixels(Vec v) { return {to_pixels(v.x), to_pixels(v.y)}; }

/// A velocity or a step, which a float can hold.
constexpr Point offset_in_pixels(Vec v) {
    return {static_cast<float>(to_pixels(v.x)), static_cast<float>(to_pixels(v.y))};
}

struct View {
    WorldPoint origin;  ///< What is at the canvas's top-left corner.
    float zoom = 1;

    Point place(WorldPoint p) const {
        return {static_cast<float>((p.x - origin.x) * zoom), static_cast<float>((p.y - origin.y) * zoom)};
    }
    Point place(Vec v) const { return place(in_pixels(v)); }
    float size(Fixed length) const { return static_cast<float>(to_pixels(length)) * zoom; }
    Rect place(Box box) const {
        const Point corner = place(box.corner());
        return {corner.x, corner.y, size(box.w), size(box.h)};
    }
    WorldPoint under(Point p) const { return {origin.x + p.x / zoom, origin.y + p.y / zoom}; }

    /// The place under a point of the canvas, kept within what the grid can be asked about.
    Vec pick(Point p) const;
    Box covering(Rect area) const;

    /// Moved by under a window pixel, so that tiles do not shimmer against each other as it scrolls.
    View snapped(float density) const;
    /// At a new zoom, with the same place still under `pivot`.
    View zoomed(float new_zoom, Point pivot) const;
};

View centred_view(WorldPoint centre, float zoom, Rect area = screen);

/// The view in which `box` fills all of `area`, with as little of it cut off as can be.
View covering_view(Box box, Rect area);

/// The view that shows all of `box` in `area`, no more than doubled.
View whole_view(Box box, Rect area = screen);

}  // namespace coop
