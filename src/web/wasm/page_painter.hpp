#pragma once

#include <emscripten/val.h>

#include "paint/painter.hpp"

namespace coop {

/// Paints whole frames for a browser that has no GPU. The page only rasterises for it: see page/rasteriser.js.
class PagePainter : private Rasteriser {
public:
    explicit PagePainter(emscripten::val rasteriser) : page_(std::move(rasteriser)) {}

    /// The frame's size and pixels. They are a view of this object, valid until the next call into the game.
    emscripten::val paint(const Canvas& canvas);
    void forget() { painter_.forget(); }

private:
    Bitmap sprite(const Art& art, int w, int h) override;
    Lettering text(const std::string& text, int size, Colour colour) override;
    Pixel packed(Colour colour) const override;

    emscripten::val page_;
    Painter painter_{*this};
    Bitmap frame_;
};

}  // namespace coop
