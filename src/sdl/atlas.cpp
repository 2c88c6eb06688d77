#include "sdl/atlas.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "language/translate.hpp"

namespace coop {
namespace {

constexpr int largest_shared = 200, largest_sheet = 2048, padding = 2;
/// An unused picture is freed after this many frames, or at once if it is as large as a backdrop.
constexpr int patience = 600, backdrop_pixels = 200'000;

Image blank(int w, int h) {
    return Image(made(SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888), "make a sprite"));
}

std::span<Uint32> row(const Image& surface, int y) {
    return {static_cast<Uint32*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch / 4,
            static_cast<std::size_t>(surface->w)};
}

Image chequered(int w, int h) {
    Image surface = blank(w, h);
    for (int y = 0; y < h; ++y) {
        int x = 0;
        for (Uint32& dot : row(surface, y)) dot = (x++ / 8 + y / 8) % 2 == 0 ? 0xffb070b0 : 0xff504060;
    }
    return surface;
}

Image turned_clockwise(const Image& from) {
    Image to = blank(from->h, from->w);
    for (int y = 0; y < from->h; ++y) {
        int x = 0;
        for (const Uint32 dot : row(from, y)) row(to, x++)[static_cast<std::size_t>(from->h - 1 - y)] = dot;
    }
    return to;
}

Image turned_by(const Image& from, int degrees) {
    const double angle = degrees * std::numbers::pi / 180, cos = std::abs(std::cos(angle)),
                 sin = std::abs(std::sin(angle));
    const auto margin = [&](int along, int across) {
        return std::max(0, static_cast<int>(std::ceil((along * cos + across * sin - along) / 2)));
    };
    const SDL_Rect middle{margin(from->w, from->h), margin(from->h, from->w), from->w, from->h};
    Image to = blank(middle.w + 2 * middle.x, middle.h + 2 * middle.y);
    const Renderer renderer(made(SDL_CreateSoftwareRenderer(to.get()), "turn a sprite"));
    const Texture upright(made(SDL_CreateTextureFromSurface(renderer.get(), from.get()), "turn a sprite"));
    SDL_SetTextureBlendMode(upright.get(), SDL_BLENDMODE_NONE);
    SDL_SetTextureScaleMode(upright.get(), SDL_ScaleModeLinear);
    SDL_RenderCopyEx(renderer.get(), upright.get(), nullptr, &middle, degrees, nullptr, SDL_FLIP_NONE);
    SDL_RenderFlush(renderer.get());
    return to;
}

void dye(const Image& surface, Colour colour) {
    for (int y = 0; y < surface->h; ++y) {
        for (Uint32& dot : row(surface, y)) {
            const auto channel = [&](int shift, Uint32 factor) { return (dot >> shift & 255) * factor / 255 << shift; };
            dot = (dot & 0xff000000) | channel(16, colour.r) | channel(8, colour.g) | channel(0, colour.b);
        }
    }
}

bool is_opaque(const Image& surface) {
    for (int y = 0; y < surface->h; ++y) {
        if (std::ranges::any_of(row(surface, y), [](Uint32 dot) { return dot >> 24 < 0xfe; })) return false;
    }
    return true;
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
    const Image drawn(IMG_LoadSVG_RW(stream.get()));
    return Image(drawn ? SDL_ConvertSurfaceFormat(drawn.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr);
}

Texture make_texture(SDL_Renderer* renderer, int w, int h, bool opaque) {
    Texture texture(made(SDL_CreateTexture(renderer, opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STREAMING, w, h),
                         "make a texture"));
    SDL_SetTextureBlendMode(texture.get(), opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

}  // namespace

std::size_t Atlas::Hash::operator()(const Request& request) const {
    std::size_t sum = std::hash<std::string_view>{}(request.art.name);
    for (const int part : {request.art.frame, request.w, request.h, request.degrees})
        sum = sum * 131 + static_cast<std::size_t>(part);
    return sum;
}

Image Atlas::rasterise(const Request& request) {
    const bool sideways = request.quarter_turns % 2 == 1;
    const int w = sideways ? request.h : request.w, h = sideways ? request.w : request.h;
    const std::filesystem::path path = folder_ / (request.art.file_stem() + ".svg");
    Image surface = load_svg(path, w, h);
    if (!surface) {
        surface = chequered(w, h);
        if (std::ranges::count(missing_, path.string()) == 0) {
            missing_.push_back(path.string());
            faults_.push_back(tr("The picture {file} is missing or damaged. Install the game again to mend it.",
                                 {{"file", path.string()}}));
        }
    }
    if (request.dye != Colour{}) dye(surface, request.dye);
    for (int y = 0; request.flip && y < h; ++y) std::ranges::reverse(row(surface, y));
    for (int turn = 0; turn < request.quarter_turns; ++turn) surface = turned_clockwise(surface);
    return request.degrees == 0 ? std::move(surface) : turned_by(surface, request.degrees);
}

std::optional<SDL_Rect> Atlas::make_room(int w, int h) {
    if (!sheet_) {
        sheet_ = make_texture(renderer_, sheet_size_, sheet_size_, false);
        const Image clear_row = blank(sheet_size_, 1);
        for (SDL_Rect line{0, 0, sheet_size_, 1}; line.y < sheet_size_; ++line.y) {
            SDL_UpdateTexture(sheet_.get(), &line, clear_row->pixels, clear_row->pitch);
        }
    }
    if (next_.x + w + padding > sheet_size_) next_ = {0, next_.y + std::exchange(shelf_height_, 0)};
    if (next_.y + h + padding > sheet_size_) return std::nullopt;
    shelf_height_ = std::max(shelf_height_, h + padding);
    return SDL_Rect{std::exchange(next_.x, next_.x + w + padding), next_.y, w, h};
}

Atlas::Region Atlas::find(const Request& request) {
    if (const auto found = entries_.find(request); found != entries_.end()) {
        found->second.unused_frames = 0;
        return found->second.region;
    }
    const Image surface = rasterise(request);
    Entry entry;
    const bool opaque = is_opaque(surface);
    // A sprite's many angles would soon fill the sheet, which frees nothing.
    if (opaque || request.degrees != 0 || std::max(surface->w, surface->h) > largest_shared) {
        // With no GPU, SDL copies rows of an even length past the cache. That is slow for a narrow piece, and again for
        // whatever is blended over it. So an opaque picture gets a spare column if it needs one.
        const int width = opaque && is_software(renderer_) ? surface->w | 1 : surface->w;
        entry.own = make_texture(renderer_, width, surface->h, opaque);
        entry.region = {entry.own.get(), {0, 0, surface->w, surface->h}};
    } else {
        std::optional<SDL_Rect> room = make_room(surface->w, surface->h);
        if (!room) {
            clear();
            sheet_size_ = std::min(2 * sheet_size_, largest_sheet);
            room = make_room(surface->w, surface->h);
        }
        entry.region = {sheet_.get(), *room};
    }
    SDL_UpdateTexture(entry.region.texture, &entry.region.rect, surface->pixels, surface->pitch);
    return entries_.emplace(request, std::move(entry)).first->second.region;
}

void Atlas::tidy() {
    for (auto& [request, entry] : entries_) ++entry.unused_frames;
    std::erase_if(entries_, [](const auto& item) {
        const auto& [request, entry] = item;
        return entry.own && entry.unused_frames > (request.w * request.h > backdrop_pixels ? 2 : patience);
    });
}

void Atlas::clear() {
    entries_.clear();
    sheet_.reset();
    next_ = {};
    shelf_height_ = 0;
}

}  // namespace coop
