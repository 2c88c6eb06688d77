#pragma once

#include <filesystem>
#include <utility>

#include "paint/pictures.hpp"
#include "sdl/fonts.hpp"

namespace coop {

/// Rasterises with SDL_image and SDL_ttf.
class SdlRasteriser : public Rasteriser {
public:
    explicit SdlRasteriser(std::filesystem::path sprites) : folder_(std::move(sprites)) {}

    /// Empties `canvas` for a frame of `density` pixels to its unit, and lends it the real font's measure.
    void begin(Canvas& canvas, float density);

    /// A sprite whose file is missing is a chequered square, and is reported once.
    Bitmap sprite(const Art& art, int w, int h) override;
    Lettering text(const std::string& text, int size, Colour colour) override {
        return fonts_.line(text, size, colour);
    }
    Pixel packed(Colour colour) const override;

    /// Messages about missing files since the last call.
    std::vector<std::string> take_faults() { return std::exchange(faults_, {}); }

private:
    std::filesystem::path folder_;
    Fonts fonts_;
    std::vector<std::string> missing_, faults_;
};

}  // namespace coop
