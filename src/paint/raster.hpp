#pragma once

#include "paint/render_target.hpp"

namespace coop {

/// Paints in memory, with no GPU. A frame is thousands of small copies, and both SDL's software renderer and a
/// browser's canvas charge more for each than for its pixels.
class Raster : public RenderTarget {
public:
    /// `stride` is the pixels from one row to the next.
    Raster(Pixel* pixels, int w, int h, int stride) : pixels_(pixels), stride_(stride), whole_{0, 0, w, h} {}
    explicit Raster(Bitmap& bitmap) : Raster(bitmap.pixels.data(), bitmap.w, bitmap.h, bitmap.w) {}

    void fill(PixelRect rect, Pixel colour) override;
    void blit(const Picture& picture, const Blit& blit) override;
    void clip(PixelRect rect) override { clip_ = rect.clipped(whole_); }

private:
    Pixel* at(int x, int y) const { return pixels_ + std::ptrdiff_t{y} * stride_ + x; }
    void resample(const Bitmap& bitmap, const Blit& blit);

    Pixel* pixels_;
    int stride_;
    PixelRect whole_, clip_ = whole_;
};

/// The box round `rect` when it is turned about its centre.
PixelRect turned_bounds(PixelRect rect, double degrees);

}  // namespace coop
