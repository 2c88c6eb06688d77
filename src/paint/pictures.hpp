#pragma once

#include <unordered_map>

#include "paint/bitmap.hpp"
#include "render/canvas.hpp"

namespace coop {

struct Lettering {
    Bitmap bitmap;
    int x = 0, y = 0;   ///< Its corner, from the left end of the baseline.
    float advance = 0;  ///< The width that the line is aligned by.
};

/// Turns SVGs and text into pixels, with plain alpha. SDL's libraries do it on a desktop, and the browser in a page.
class Rasteriser {
public:
    Rasteriser() = default;
    Rasteriser(const Rasteriser&) = delete;
    Rasteriser& operator=(const Rasteriser&) = delete;
    virtual ~Rasteriser() = default;

    virtual Bitmap sprite(const Art& art, int w, int h) = 0;
    virtual Lettering text(const std::string& text, int size, Colour colour) = 0;
    /// With its channels in the order of those bitmaps, and plain alpha.
    virtual Pixel packed(Colour colour) const = 0;
};

/// Sprites and lines of text, each rasterised at exactly the size it is shown at, and kept while it is in use. That
/// keeps them sharp at any scale, and lets them be copied rather than resampled.
class Pictures {
public:
    struct Request {
        Art art;
        int w, h;
        int quarter_turns = 0;
        bool flip = false;
        Colour dye;       ///< Opaque.
        int degrees = 0;  ///< Clockwise. The picture then grows by the same margin on opposite sides.
        friend bool operator==(const Request&, const Request&) = default;
    };

    explicit Pictures(Rasteriser& rasteriser) : rasteriser_(rasteriser) {}

    /// Both are valid until `tidy`.
    const Picture& sprite(const Request& request);
    const std::shared_ptr<const Lettering>& text(const std::string& text, int size, Colour colour);

    /// Call between frames: frees those that are no longer shown.
    void tidy();
    void clear();

private:
    struct Hash {
        std::size_t operator()(const Request& request) const;
    };
    template <class Made>
    struct Kept {
        std::shared_ptr<const Made> made;
        std::int64_t last_frame = 0;
    };

    Bitmap make(const Request& request);

    Rasteriser& rasteriser_;
    std::int64_t frame_ = 0;
    std::unordered_map<Request, Kept<Bitmap>, Hash> sprites_;
    std::unordered_map<std::string, Kept<Lettering>> lines_;
};

}  // namespace coop
