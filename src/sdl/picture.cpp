#include "sdl/picture.hpp"

#include <SDL_image.h>

#include <cmath>
#include <cstdio>

#include "sdl/folders.hpp"
#include "sdl/painter.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

std::string as_png(SDL_Surface* surface) {
    std::string png;
    const Owned<SDL_RWops, SDL_FreeRW> stream(made(SDL_AllocRW(), "make the picture"));
    stream->hidden.unknown.data1 = &png;
    stream->write = [](SDL_RWops* self, const void* bytes, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(bytes), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(surface, stream.get(), 0) != 0)
        throw std::runtime_error(std::string("cannot make a PNG: ") + SDL_GetError());
    return png;
}

}  // namespace

std::string take_picture(Rect area, float density, const std::function<void(Canvas&)>& draw) {
    const auto pixels = [&](float size) { return std::max(1, static_cast<int>(std::lround(size * density))); };
    const Image surface(
        made(SDL_CreateRGBSurfaceWithFormat(0, pixels(area.w), pixels(area.h), 32, SDL_PIXELFORMAT_RGB888),
             "make the picture"));
    const Renderer renderer(made(SDL_CreateSoftwareRenderer(surface.get()), "draw the picture"));
    Painter painter(renderer.get(), data_folder() / "assets/sprites");
    Canvas canvas{.area = area};
    painter.begin(canvas, density);
    draw(canvas);
    painter.paint(canvas);
    for (const std::string& fault : painter.take_faults())
        std::fprintf(stderr, "coincoop: warning: %s\n", printable(fault).c_str());
    return as_png(surface.get());
}

}  // namespace coop
