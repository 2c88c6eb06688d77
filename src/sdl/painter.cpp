#include "sdl/painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace coop {
namespace {

SDL_Rect sdl_rect(PixelRect rect) { return {rect.x, rect.y, rect.w, rect.h}; }

SDL_Rect at_least_a_pixel(SDL_Rect rect) { return {rect.x, rect.y, std::max(rect.w, 1), std::max(rect.h, 1)}; }

void tint(SDL_Texture* texture, Colour colour) {
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
}

void use_colour(SDL_Renderer* renderer, Colour colour) {
    SDL_SetRenderDrawBlendMode(renderer, colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
}

/// The part of `rect` within the viewport and the clip rectangle. All zeros if there is none.
SDL_Rect visible_part(SDL_Renderer* renderer, SDL_Rect rect) {
    SDL_Rect viewport{}, clip{}, seen{};
    SDL_RenderGetViewport(renderer, &viewport);
    const SDL_Rect whole_view{0, 0, viewport.w, viewport.h};
    if (SDL_IntersectRect(&rect, &whole_view, &seen) == SDL_FALSE) return {};
    if (SDL_RenderIsClipEnabled(renderer) == SDL_FALSE) return seen;
    SDL_RenderGetClipRect(renderer, &clip);
    return SDL_IntersectRect(&seen, &clip, &rect) == SDL_TRUE ? rect : SDL_Rect{};
}

}  // namespace

void Painter::begin(Canvas& canvas, float density) {
    if (density != scale_) forget();
    scale_ = canvas.density = density;
    canvas.commands.clear();
    canvas.measure = [this](std::string_view text, float size) {
        return static_cast<float>(fonts_.width(std::string(text), font_size(size))) / scale_;
    };
}

void Painter::paint(const Canvas& canvas) {
    play(canvas);
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_RenderFlush(renderer_);
    atlas_.tidy();
    fonts_.tidy();
    std::erase_if(insets_, [](const auto& item) { return !item.second.used; });
    for (auto& [canvas_shown, kept] : insets_) kept.used = false;
}

void Painter::forget() {
    atlas_.clear();
    fonts_.clear();
    insets_.clear();
}

void Painter::play(const Canvas& canvas) {
    for (const Command& command : canvas.commands) {
        const auto* shape = std::get_if<Fill>(&command);
        if (shape != nullptr && shape->colour.a == 255 && shape->radius == 0) {
            queue(*shape);
            continue;
        }
        draw_queued();
        std::visit([this](const auto& each) { draw(each); }, command);
    }
    draw_queued();
}

// The overlay outlines every tile, and SDL charges more for a rectangle than for its pixels. So a run of one colour
// goes in one call, and an edge that carries on from a recent one only lengthens it.
void Painter::queue(const Fill& shape) {
    constexpr std::ptrdiff_t recent = 64;
    if (shape.colour != queued_colour_) draw_queued();
    queued_colour_ = shape.colour;
    const SDL_Rect box = at_least_a_pixel(to_pixels(shape.rect));
    for (SDL_Rect& edge : queued_ | std::views::reverse | std::views::take(recent)) {
        if (edge.y != box.y || edge.h != box.h || (edge.x + edge.w != box.x && box.x + box.w != edge.x)) continue;
        edge = {std::min(edge.x, box.x), edge.y, edge.w + box.w, edge.h};
        return;
    }
    queued_.push_back(box);
}

void Painter::draw_queued() {
    if (queued_.empty()) return;
    use_colour(renderer_, queued_colour_);
    SDL_RenderFillRects(renderer_, queued_.data(), static_cast<int>(queued_.size()));
    queued_.clear();
}

SDL_Rect Painter::to_pixels(Rect rect) const { return sdl_rect(coop::to_pixels(rect, scale_)); }

int Painter::font_size(float size) const { return font_pixels(size, scale_); }

// With no GPU, turning a sprite costs ten times as much as copying it. Saws and balls spin through the same whole
// angles again and again, so those are kept. For any other, this is 0.
int Painter::angle_to_keep(const Sprite& sprite, const Placement& placed) const {
    constexpr int largest_kept = 200;
    const bool is_plain = !sprite.only && sprite.natural == Point{} && std::max(placed.w, placed.h) <= largest_kept;
    return is_plain && sprite.angle != 0 && sprite.angle == std::trunc(sprite.angle) && is_software(renderer_)
               ? static_cast<int>(sprite.angle) % 360
               : 0;
}

void Painter::draw(const Sprite& sprite) {
    const Placement placed = placement_of(sprite, scale_);
    // A theme's tint never changes and covers much of the screen. With no GPU, dyeing it in once is far cheaper.
    const bool dyed = !sprite.art.world.empty() && sprite.tint.a == 255;
    const int degrees = angle_to_keep(sprite, placed);
    Atlas::Region from = atlas_.find(
        {sprite.art, placed.w, placed.h, sprite.quarter_turns, sprite.flip, dyed ? sprite.tint : Colour{}, degrees});
    tint(from.texture, dyed ? Colour{} : sprite.tint);
    if (degrees != 0) {
        const SDL_Rect to{placed.to.x - (from.rect.w - placed.w) / 2, placed.to.y - (from.rect.h - placed.h) / 2,
                          from.rect.w, from.rect.h};
        SDL_RenderCopy(renderer_, from.texture, &from.rect, &to);
        return;
    }
    from.rect = {from.rect.x + placed.from.x, from.rect.y + placed.from.y, placed.from.w, placed.from.h};

    const SDL_Rect to = sdl_rect(placed.to);
    if (to.w <= 0 || to.h <= 0) return;
    if (sprite.angle != 0 && std::max(sprite.to.w, sprite.to.h) * scale_ <= largest_thing) {
        SDL_RenderCopyEx(renderer_, from.texture, &from.rect, &to, sprite.angle, nullptr, SDL_FLIP_NONE);
    } else if (std::max(to.w, to.h) > static_cast<int>(largest_size(sprite.art))) {
        copy_stretched(from, to);
    } else {
        SDL_RenderCopy(renderer_, from.texture, &from.rect, &to);
    }
}

// The software renderer would stretch all of a huge sprite before clipping it.
void Painter::copy_stretched(Atlas::Region from, SDL_Rect to) {
    SDL_Rect viewport{}, seen{};
    SDL_RenderGetViewport(renderer_, &viewport);
    viewport.x = viewport.y = 0;
    if (SDL_IntersectRect(&to, &viewport, &seen) == SDL_FALSE) return;
    const auto share = [](int part, int source, int target) {
        return static_cast<int>(std::int64_t{part} * source / target);
    };
    const SDL_Rect source{from.rect.x + share(seen.x - to.x, from.rect.w, to.w),
                          from.rect.y + share(seen.y - to.y, from.rect.h, to.h),
                          std::max(1, share(seen.w, from.rect.w, to.w)), std::max(1, share(seen.h, from.rect.h, to.h))};
    SDL_RenderCopy(renderer_, from.texture, &source, &seen);
}

void Painter::fill(SDL_Rect rect, Colour colour) {
    if (rect.w <= 0 || rect.h <= 0) return;
    if (colour.a < 255 && rect.w >= 8 && std::int64_t{rect.w} * rect.h >= 256) {
        // SDL 3, which is behind sdl2-compat, blends a wash four pixels at a time and miscolours any that are left
        // over. So the wash gets a visible width that is a multiple of four, and the rest is filled the plain way.
        rect = visible_part(renderer_, rect);
        const int washed = rect.w / 4 * 4;
        if (wash({rect.x, rect.y, washed, rect.h}, colour)) rect = {rect.x + washed, rect.y, rect.w - washed, rect.h};
        if (rect.w == 0) return;
    }
    use_colour(renderer_, colour);
    SDL_RenderFillRect(renderer_, &rect);
}

// SDL's software renderer blends a rectangle a channel at a time, but an opaque texture with one alpha for all of it
// four times as fast.
bool Painter::wash(SDL_Rect rect, Colour colour) {
    constexpr int w = 320, h = 16;
    if (!is_software(renderer_)) return false;
    if (!wash_) wash_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING, w, h));
    void* pixels = nullptr;
    int pitch = 0;
    if (!wash_ || SDL_LockTexture(wash_.get(), nullptr, &pixels, &pitch) != 0) return false;
    const Uint32 dot = Uint32{colour.r} << 16 | Uint32{colour.g} << 8 | colour.b;
    if (*static_cast<Uint32*>(pixels) != dot) SDL_memset4(pixels, dot, static_cast<std::size_t>(pitch / 4) * h);
    SDL_UnlockTexture(wash_.get());
    SDL_SetTextureAlphaMod(wash_.get(), colour.a);
    SDL_SetTextureBlendMode(wash_.get(), SDL_BLENDMODE_BLEND);
    for (int y = 0; y < rect.h; y += h) {
        for (int x = 0; x < rect.w; x += w) {
            const SDL_Rect from{0, 0, std::min(w, rect.w - x), std::min(h, rect.h - y)};
            const SDL_Rect to{rect.x + x, rect.y + y, from.w, from.h};
            SDL_RenderCopy(renderer_, wash_.get(), &from, &to);
        }
    }
    return true;
}

void Painter::draw(const Fill& shape) {
    const SDL_Rect box = at_least_a_pixel(to_pixels(shape.rect));
    const int r = std::min({nearest_pixel(shape.radius * scale_), box.w / 2, box.h / 2});
    fill({box.x, box.y + r, box.w, box.h - 2 * r}, shape.colour);
    if (r == 0) return;
    fill({box.x + r, box.y, box.w - 2 * r, r}, shape.colour);
    fill({box.x + r, box.y + box.h - r, box.w - 2 * r, r}, shape.colour);
    const Atlas::Region disc = atlas_.find({{"disc"}, 2 * r, 2 * r, 0, false});
    tint(disc.texture, shape.colour);
    for (const int corner : {0, 1, 2, 3}) {
        const int right = corner % 2, low = corner / 2;
        const SDL_Rect from{disc.rect.x + right * r, disc.rect.y + low * r, r, r};
        const SDL_Rect to{box.x + right * (box.w - r), box.y + low * (box.h - r), r, r};
        SDL_RenderCopy(renderer_, disc.texture, &from, &to);
    }
}

// A thick line is drawn as runs of pixels. SDL's triangles would cost the software renderer the line's whole bounding
// box.
void Painter::draw(const Line& line) {
    Point a = line.from * scale_, b = line.to * scale_;
    if (line.width * scale_ < 1.5F) {
        use_colour(renderer_, line.colour);
        SDL_RenderDrawLine(renderer_, nearest_pixel(a.x), nearest_pixel(a.y), nearest_pixel(b.x), nearest_pixel(b.y));
        return;
    }
    const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    if (steep) a = {a.y, a.x};
    if (steep) b = {b.y, b.x};
    if (b.x < a.x) std::swap(a, b);
    const float slope = b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
    const int thick = std::max(1, nearest_pixel(line.width * scale_ * std::hypot(1.F, slope)));
    const auto top_at = [&](int x) {
        return nearest_pixel(a.y + slope * (static_cast<float>(x) + 0.5F - a.x) - static_cast<float>(thick) / 2);
    };
    for (int x = nearest_pixel(a.x), end = nearest_pixel(b.x); x < end;) {
        const int from = x, top = top_at(x);
        if (slope == 0) x = end;
        while (x < end && top_at(x) == top) ++x;
        queued_.push_back(steep ? SDL_Rect{top, from, thick, x - from} : SDL_Rect{from, top, x - from, thick});
    }
    queued_colour_ = line.colour;
    draw_queued();
}

void Painter::draw(const Text& text) {
    const int size = font_size(text.size);
    const Fonts::Line& line = fonts_.line(text.text, size);
    const int back = text.align == Align::Left ? 0 : text.align == Align::Centre ? line.w / 2 : line.w;
    const int left = nearest_pixel(text.at.x * scale_) - back, baseline = baseline_of(text, scale_);
    for (const auto& [texture, rect, in_colour] : line.runs) {
        const SDL_Rect to{left + rect.x, baseline + rect.y, rect.w, rect.h};
        tint(texture.get(), in_colour ? Colour{255, 255, 255, text.colour.a} : text.colour);
        SDL_RenderCopy(renderer_, texture.get(), nullptr, &to);
    }
}

void Painter::draw(const Clip& clip) {
    const SDL_Rect rect = to_pixels(clip.rect);
    SDL_RenderSetClipRect(renderer_, &rect);
}

void Painter::draw(const Inset& inset) {
    const SDL_Rect to = to_pixels(inset.to);
    Kept& kept = insets_[inset.canvas];
    kept.used = true;
    int width = 0;
    if (kept.texture) SDL_QueryTexture(kept.texture.get(), nullptr, nullptr, &width, nullptr);
    // Rounding moves an edge by a pixel. More than that is a new layout, in which the old picture would blur.
    if (!kept.texture || std::abs(width - to.w) > 1) {
        kept.texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, to.w, to.h));
        if (!kept.texture || SDL_SetRenderTarget(renderer_, kept.texture.get()) != 0) return;
        const float outer = std::exchange(scale_, static_cast<float>(to.w) / inset.canvas->area.w);
        play(*inset.canvas);
        scale_ = outer;
        SDL_SetRenderTarget(renderer_, nullptr);
    }
    SDL_RenderCopy(renderer_, kept.texture.get(), nullptr, &to);
}

}  // namespace coop
