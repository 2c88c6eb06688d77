// Between SDL's images and the painter's bitmaps.
#pragma once

#include <algorithm>

#include "paint/painter.hpp"
#include "paint/raster.hpp"
#include "sdl/handles.hpp"

namespace coop {

/// One that a `Raster` can paint on.
inline Image blank_image(int w, int h) {
    return Image(made(SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_RGB888), "make a picture"));
}

inline void paint_on(SDL_Surface& image, Painter& painter, const Canvas& canvas) {
    // A window's format is the display's, which is nearly always this one.
    const Image spare = image.format->format == SDL_PIXELFORMAT_RGB888 ? nullptr : blank_image(image.w, image.h);
    const SDL_Surface& painted = spare ? *spare : image;
    Raster raster(static_cast<Pixel*>(painted.pixels), painted.w, painted.h, painted.pitch / 4);
    painter.paint(canvas, raster);
    if (spare) SDL_BlitSurface(spare.get(), nullptr, &image, nullptr);
}

/// Puts as much of `image` as fits at that place.
inline void copy_into(Bitmap& bitmap, const SDL_Surface& image, int x, int y) {
    SDL_ConvertPixels(std::min(image.w, bitmap.w - x), std::min(image.h, bitmap.h - y), image.format->format,
                      image.pixels, image.pitch, SDL_PIXELFORMAT_ARGB8888, bitmap.row(y) + x, 4 * bitmap.w);
}

}  // namespace coop
