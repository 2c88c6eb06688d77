#include "paint/pictures.hpp"

#include "paint/raster.hpp"

namespace coop {
namespace {

/// Pictures that are not on show, such as an animation's other frames, are kept until they have this many pixels in
/// all. A camera that zooms would otherwise leave hundreds of megabytes behind.
constexpr std::size_t most_spare_pixels = 6'000'000;
constexpr int frames_between_tidying = 4, frames_to_keep_text = 120;

}  // namespace

std::size_t Pictures::Hash::operator()(const Request& request) const {
    std::size_t sum = std::hash<std::string_view>{}(request.art.name);
    for (const int part :
         {request.art.frame, request.w, request.h, request.quarter_turns, request.degrees, int{request.dye.g}})
        sum = sum * 131 + static_cast<std::size_t>(part);
    return sum;
}

// Rasterising is the slow part, so every turn and tint is made from the plain picture.
Bitmap Pictures::make(const Request& request) {
    if (request.degrees != 0) {
        Request upright = request;
        upright.degrees = 0;
        const PixelRect all{0, 0, request.w, request.h}, bounds = turned_bounds(all, request.degrees);
        Bitmap turned(bounds.w, bounds.h);
        Raster(turned).blit(sprite(upright),
                            {all, {-bounds.x, -bounds.y, all.w, all.h}, 255, static_cast<float>(request.degrees)});
        return turned;
    }
    const bool sideways = request.quarter_turns % 2 == 1;
    const Request plain{request.art, sideways ? request.h : request.w, sideways ? request.w : request.h};
    if (request == plain) return premultiplied(rasteriser_.sprite(plain.art, plain.w, plain.h));
    Bitmap bitmap = *sprite(plain);
    if (request.dye != Colour{}) bitmap = dyed(std::move(bitmap), rasteriser_.packed(request.dye));
    if (request.flip) bitmap = mirrored(std::move(bitmap));
    for (int turn = 0; turn < request.quarter_turns; ++turn) bitmap = turned_clockwise(bitmap);
    return bitmap;
}

const Picture& Pictures::sprite(const Request& request) {
    Kept<Bitmap>& kept = sprites_[request];
    if (!kept.made) kept.made = std::make_shared<const Bitmap>(make(request));
    kept.last_frame = frame_;
    return kept.made;
}

const std::shared_ptr<const Lettering>& Pictures::text(const std::string& text, int size, Colour colour) {
    Kept<Lettering>& kept =
        lines_[std::to_string(size) + ' ' + std::to_string(rasteriser_.packed(colour)) + ' ' + text];
    if (!kept.made) {
        Lettering line = rasteriser_.text(text, size, colour);
        line.bitmap = premultiplied(std::move(line.bitmap));
        kept.made = std::make_shared<const Lettering>(std::move(line));
    }
    kept.last_frame = frame_;
    return kept.made;
}

void Pictures::tidy() {
    if (++frame_ % frames_between_tidying != 0) return;
    const auto is_spare = [&](const auto& item) { return frame_ - item.second.last_frame > frames_between_tidying; };
    std::size_t spare = 0;
    for (const auto& item : sprites_) spare += is_spare(item) && item.second.made ? item.second.made->pixels.size() : 0;
    if (spare > most_spare_pixels) std::erase_if(sprites_, is_spare);
    std::erase_if(lines_, [&](const auto& item) { return frame_ - item.second.last_frame > frames_to_keep_text; });
}

void Pictures::clear() {
    sprites_.clear();
    lines_.clear();
}

}  // namespace coop
