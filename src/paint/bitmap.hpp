#pragma once

#include <memory>
#include <span>
#include <vector>

#include "paint/blend.hpp"

namespace coop {

struct Bitmap {
    Bitmap() = default;
    /// A clear one.
    Bitmap(int width, int height)
        : w(width), h(height), pixels(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    Pixel* row(int y) { return pixels.data() + std::ptrdiff_t{y} * w; }
    const Pixel* row(int y) const { return pixels.data() + std::ptrdiff_t{y} * w; }

    int w = 0, h = 0;
    std::vector<Pixel> pixels;
    bool opaque = false;  ///< Known to be, so that it can be copied rather than blended.
};

/// A finished bitmap. A render target may keep its own copy for as long as anything else holds this.
using Picture = std::shared_ptr<const Bitmap>;

/// From plain alpha.
Bitmap premultiplied(Bitmap plain);

/// Each colour multiplied by that of `dye`.
Bitmap dyed(Bitmap bitmap, Pixel dye);
Bitmap mirrored(Bitmap bitmap);
Bitmap turned_clockwise(const Bitmap& bitmap);

}  // namespace coop
