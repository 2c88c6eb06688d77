#include "sdl/rasteriser.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>

#include "language/translate.hpp"
#include "render/pixels.hpp"
#include "sdl/images.hpp"

namespace coop {
namespace {

Bitmap chequered(int w, int h) {
    Bitmap bitmap(w, h);
    for (int y = 0; y < h; ++y) {
        for (int x = 0; x < w; ++x) bitmap.row(y)[x] = (x / 8 + y / 8) % 2 == 0 ? 0xffb070b0 : 0xff504060;
    }
    return bitmap;
}

/// SDL_image keeps an SVG's proportions and leaves a part-covered last row or column, which would show as a seam
/// between tiles. So the drawing is wrapped in a transform that stretches it to fill the size exactly.
Image load_svg(const std::filesystem::path& path, int w, int h) {
    std::size_t size = 0;
    const Owned<void, SDL_free> bytes(SDL_LoadFile(path.string().c_str(), &size));
    if (!bytes) return nullptr;
    const std::string_view svg(static_cast<const char*>(bytes.get()), size);
    const std::size_t box = svg.find("viewBox=\""), body = svg.find('>', box), end = svg.rfind("</svg>");
    int box_w = 0, box_h = 0;
    if (body == std::string_view::npos || end == std::string_view::npos || end < body) return nullptr;
    if (SDL_sscanf(svg.data() + box, "viewBox=\"0 0 %d %d", &box_w, &box_h) != 2 || box_w <= 0 || box_h <= 0)
        return nullptr;

    // What follows the viewBox, such as round ends for strokes, applies to the whole drawing.
    const std::size_t style = std::min(svg.find('"', svg.find('"', box) + 1), body - 1) + 1;
    const std::string sized =
        fmt::format(R"svg(<svg width="{}" height="{}"><g transform="scale({} {})"{}>{}</g></svg>)svg", w, h,
                    static_cast<double>(w) / box_w, static_cast<double>(h) / box_h, svg.substr(style, body - style),
                    svg.substr(body + 1, end - body - 1));
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromConstMem(sized.data(), static_cast<int>(sized.size())));
    return Image(IMG_LoadSVG_RW(stream.get()));
}

}  // namespace

void SdlRasteriser::begin(Canvas& canvas, float density) {
    fonts_.tidy();
    canvas.density = density;
    canvas.commands.clear();
    canvas.measure = [this, density](std::string_view text, float size) {
        return static_cast<float>(fonts_.width(std::string(text), font_pixels(size, density))) / density;
    };
}

Bitmap SdlRasteriser::sprite(const Art& art, int w, int h) {
    const std::filesystem::path path = folder_ / (art.file_stem() + ".svg");
    if (const Image drawn = load_svg(path, w, h)) {
        Bitmap bitmap(w, h);
        copy_into(bitmap, *drawn, 0, 0);
        return bitmap;
    }
    if (std::ranges::count(missing_, path.string()) == 0) {
        missing_.push_back(path.string());
        faults_.push_back(tr("The picture {file} is missing or damaged. Install the game again to mend it.",
                             {{"file", path.string()}}));
    }
    return chequered(w, h);
}

Pixel SdlRasteriser::packed(Colour colour) const {
    return Pixel{colour.a} << 24 | Pixel{colour.r} << 16 | Pixel{colour.g} << 8 | colour.b;
}

}  // namespace coop
