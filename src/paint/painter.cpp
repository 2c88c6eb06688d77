#include "paint/painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "paint/raster.hpp"

namespace coop {
namespace {

Colour solid(Colour colour) { return {colour.r, colour.g, colour.b}; }

PixelRect all_of(const Bitmap& bitmap) { return {0, 0, bitmap.w, bitmap.h}; }

}  // namespace

void Painter::paint(const Canvas& canvas, RenderTarget& target) {
    if (std::exchange(density_, canvas.density) != canvas.density) forget();
    last_insets_ = std::exchange(insets_, {});
    play(canvas, {target, canvas.density});
    last_insets_.clear();
    pictures_.tidy();
}

void Painter::forget() {
    pictures_.clear();
    insets_.clear();
}

void Painter::play(const Canvas& canvas, Sheet on) {
    for (const Command& command : canvas.commands)
        std::visit([&, this](const auto& each) { this->draw(each, on); }, command);
}

void Painter::draw(const Sprite& sprite, Sheet on) {
    const auto [w, h, from, to] = placement_of(sprite, on.density);
    if (to.w <= 0 || to.h <= 0 || sprite.tint.a == 0) return;
    Pictures::Request request{sprite.art, w, h, sprite.quarter_turns, sprite.flip, solid(sprite.tint)};
    // Saws and balls spin through the same whole angles again and again, so those are worth keeping.
    constexpr int largest_kept = 200;
    const bool spins = sprite.angle != 0 && sprite.angle == std::trunc(sprite.angle) && !sprite.only &&
                       sprite.natural == Point{} && std::max(w, h) <= largest_kept;
    if (!spins || on.target.turns_for_free())
        return on.target.blit(pictures_.sprite(request), {from, to, sprite.tint.a, sprite.angle});
    request.degrees = static_cast<int>(sprite.angle) % 360;
    const Picture& turned = pictures_.sprite(request);
    const PixelRect place{to.x - (turned->w - w) / 2, to.y - (turned->h - h) / 2, turned->w, turned->h};
    on.target.blit(turned, {all_of(*turned), place, sprite.tint.a});
}

void Painter::draw(const Fill& fill, Sheet on) {
    const auto [box, r] = placement_of(fill, on.density);
    const Pixel colour = premultiplied(rasteriser_.packed(fill.colour));
    on.target.fill({box.x, box.y + r, box.w, box.h - 2 * r}, colour);
    if (r == 0) return;
    on.target.fill({box.x + r, box.y, box.w - 2 * r, r}, colour);
    on.target.fill({box.x + r, box.y + box.h - r, box.w - 2 * r, r}, colour);
    const Picture& disc = pictures_.sprite({.art = {"disc"}, .w = 2 * r, .h = 2 * r, .dye = solid(fill.colour)});
    for (const int corner : {0, 1, 2, 3}) {
        const int right = corner % 2, low = corner / 2;
        on.target.blit(disc, {{right * r, low * r, r, r},
                              {box.x + right * (box.w - r), box.y + low * (box.h - r), r, r},
                              fill.colour.a});
    }
}

// A line is drawn as runs of pixels along the axis that it is nearer to.
void Painter::draw(const Line& line, Sheet on) {
    Point a = line.from * on.density, b = line.to * on.density;
    const bool steep = std::abs(b.y - a.y) > std::abs(b.x - a.x);
    if (steep) a = {a.y, a.x};
    if (steep) b = {b.y, b.x};
    if (b.x < a.x) std::swap(a, b);
    const float slope = b.x > a.x ? (b.y - a.y) / (b.x - a.x) : 0;
    const int thick = std::max(1, nearest_pixel(line.width * on.density * std::hypot(1.F, slope)));
    const auto top_at = [&](int x) {
        return nearest_pixel(a.y + slope * (static_cast<float>(x) + 0.5F - a.x) - static_cast<float>(thick) / 2);
    };
    const Pixel colour = premultiplied(rasteriser_.packed(line.colour));
    for (int x = nearest_pixel(a.x), end = std::max(x + 1, nearest_pixel(b.x)); x < end;) {
        const int from = x, top = top_at(x);
        if (slope == 0) x = end;
        while (x < end && top_at(x) == top) ++x;
        on.target.fill(steep ? PixelRect{top, from, thick, x - from} : PixelRect{from, top, x - from, thick}, colour);
    }
}

void Painter::draw(const Text& text, Sheet on) {
    // Clocks and scores change every frame, so they are set a digit at a time rather than rasterised again.
    const bool is_number = text.text.find_first_not_of("0123456789:.") == std::string::npos;
    const std::size_t step = is_number ? 1 : text.text.size();
    std::vector<std::shared_ptr<const Lettering>> pieces;
    float width = 0;
    for (std::size_t at = 0; at < text.text.size(); at += step) {
        pieces.push_back(
            pictures_.text(text.text.substr(at, step), font_pixels(text.size, on.density), solid(text.colour)));
        width += pieces.back()->advance;
    }
    float pen = text.at.x * on.density - (text.align == Align::Left     ? 0
                                          : text.align == Align::Centre ? width / 2
                                                                        : width);
    for (const auto& piece : pieces) {
        const Bitmap& bitmap = piece->bitmap;
        const PixelRect to{nearest_pixel(pen) + piece->x, baseline_of(text, on.density) + piece->y, bitmap.w, bitmap.h};
        if (to.w > 0 && to.h > 0) on.target.blit({piece, &bitmap}, {all_of(bitmap), to, text.colour.a});
        pen += piece->advance;
    }
}

void Painter::draw(const Clip& clip, Sheet on) { on.target.clip(to_pixels(clip.rect, on.density)); }

void Painter::draw(const Inset& inset, Sheet on) {
    const PixelRect to = to_pixels(inset.to, on.density);
    if (to.w <= 0 || to.h <= 0) return;
    insets_.insert(last_insets_.extract(inset.canvas));
    Picture& kept = insets_[inset.canvas];
    // Rounding moves an edge by a pixel. More than that is a new layout, in which the old picture would blur.
    if (!kept || std::abs(kept->w - to.w) > 1) {
        Bitmap bitmap(to.w, to.h);
        bitmap.opaque = true;
        Raster raster(bitmap);
        raster.fill(all_of(bitmap), alpha_bits);
        play(*inset.canvas, {raster, static_cast<float>(to.w) / inset.canvas->area.w});
        kept = std::make_shared<const Bitmap>(std::move(bitmap));
    }
    on.target.blit(kept, {all_of(*kept), to});
}

}  // namespace coop
