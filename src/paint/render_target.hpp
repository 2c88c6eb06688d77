#pragma once

#include "paint/bitmap.hpp"
#include "render/pixels.hpp"

namespace coop {

/// Part of a picture, and where it goes.
struct Blit {
    PixelRect from, to;
    std::uint8_t opacity = 255;
    float degrees = 0;  ///< Clockwise, about the centre of `to`.
};

/// What a canvas is painted on. Everything comes down to rectangles and pictures.
class RenderTarget {
public:
    RenderTarget() = default;
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    virtual ~RenderTarget() = default;

    virtual void fill(PixelRect rect, Pixel colour) = 0;
    virtual void blit(const Picture& picture, const Blit& blit) = 0;
    /// Limits what follows to `rect`.
    virtual void clip(PixelRect rect) = 0;

    /// Whether turning a picture costs no more than copying it.
    virtual bool turns_for_free() const { return false; }
};

}  // namespace coop
