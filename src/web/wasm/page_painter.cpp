#include "web/wasm/page_painter.hpp"

#include <fmt/format.h>

#include <cmath>

#include "paint/raster.hpp"

namespace coop {
namespace {

using emscripten::val;

val bytes_of(Bitmap& bitmap) {
    return val(
        emscripten::typed_memory_view(4 * bitmap.pixels.size(), reinterpret_cast<std::uint8_t*>(bitmap.pixels.data())));
}

Bitmap bitmap_from(const val& image_data) {
    Bitmap bitmap(image_data["width"].as<int>(), image_data["height"].as<int>());
    bytes_of(bitmap).call<void>("set", image_data["data"]);
    return bitmap;
}

}  // namespace

val PagePainter::paint(const Canvas& canvas) {
    const auto pixels = [&](float length) { return static_cast<int>(std::ceil(length * canvas.density)); };
    const int w = pixels(canvas.area.w), h = pixels(canvas.area.h);
    if (frame_.w != w || frame_.h != h) frame_ = Bitmap(w, h);
    Raster raster(frame_);
    painter_.paint(canvas, raster);
    val answer = val::object();
    answer.set("width", w);
    answer.set("pixels", bytes_of(frame_));
    return answer;
}

Bitmap PagePainter::sprite(const Art& art, int w, int h) {
    return bitmap_from(page_.call<val>("sprite", art.file_stem(), w, h));
}

Lettering PagePainter::text(const std::string& text, int size, Colour colour) {
    const val line =
        page_.call<val>("text", text, size, fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b));
    return {bitmap_from(line["image"]), line["x"].as<int>(), line["y"].as<int>(), line["advance"].as<float>()};
}

// A page's pixels have red in the first byte.
Pixel PagePainter::packed(Colour colour) const {
    return Pixel{colour.a} << 24 | Pixel{colour.b} << 16 | Pixel{colour.g} << 8 | colour.r;
}

}  // namespace coop
