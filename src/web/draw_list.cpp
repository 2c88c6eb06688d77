#include "web/draw_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "render/pixels.hpp"

namespace coop {
namespace {

std::uint32_t packed(Colour colour) {
    return std::uint32_t{colour.r} << 24 | std::uint32_t{colour.g} << 16 | std::uint32_t{colour.b} << 8 | colour.a;
}

}  // namespace

void DrawList::encode(const Canvas& canvas) {
    numbers.clear();
    strings.clear();
    string_count_ = 0;
    pictures_.clear();
    last_insets_ = std::exchange(insets_, {});
    add_all(canvas, canvas.density);
    last_insets_.clear();
}

void DrawList::add_all(const Canvas& canvas, float density) {
    for (const Command& command : canvas.commands) std::visit([&](const auto& each) { add(each, density); }, command);
}

int DrawList::add_string(std::string text) {
    std::erase(text, '\0');
    (strings += text) += '\0';
    return string_count_++;
}

void DrawList::add(const Sprite& sprite, float density) {
    const auto [w, h, from, to] = placement_of(sprite, density);
    if (to.w <= 0 || to.h <= 0 || sprite.tint.a == 0) return;
    // A canvas can fade a picture as it draws it, but cannot tint it, so the page keeps a copy in each colour.
    const std::uint32_t dye = packed(sprite.tint) >> 8;
    const Art& art = sprite.art;
    const auto [picture, is_new] =
        pictures_.try_emplace({art.name, art.frame, art.world, w, h, sprite.quarter_turns, sprite.flip, dye});
    if (is_new) {
        picture->second = add_string(
            fmt::format("{} {} {} {} {:d} {}", art.file_stem(), w, h, sprite.quarter_turns, sprite.flip, dye));
    }
    write(DrawOp::Sprite, picture->second, from.x, from.y, from.w, from.h, to.x, to.y, to.w, to.h, sprite.tint.a,
          sprite.angle);
}

void DrawList::add(const Fill& fill, float density) {
    const auto [box, radius] = placement_of(fill, density);
    write(DrawOp::Fill, box.x, box.y, box.w, box.h, packed(fill.colour), radius);
}

void DrawList::add(const Line& line, float density) {
    const int width = std::max(1, nearest_pixel(line.width * density));
    // An upright or level line is sharp only if its edges, not its middle, lie between pixels.
    const auto at = [&](float length) { return nearest_pixel(length * density) + (width % 2 == 1 ? 0.5 : 0.0); };
    write(DrawOp::Line, at(line.from.x), at(line.from.y), at(line.to.x), at(line.to.y), packed(line.colour), width);
}

void DrawList::add(const Text& text, float density) {
    write(DrawOp::Text, add_string(text.text), nearest_pixel(text.at.x * density), baseline_of(text, density),
          font_pixels(text.size, density), packed(text.colour), text.align);
}

void DrawList::add(const Clip& clip, float density) {
    const PixelRect box = to_pixels(clip.rect, density);
    write(DrawOp::Clip, box.x, box.y, std::max(box.w, 0), std::max(box.h, 0));
}

void DrawList::add(const Inset& inset, float density) {
    const PixelRect to = to_pixels(inset.to, density);
    if (to.w <= 0 || to.h <= 0) return;
    const InsetIds::key_type key{inset.canvas, to.w, to.h};
    insets_.insert(last_insets_.extract(key));
    const auto [kept, is_new] = insets_.try_emplace(key, next_inset_);
    if (is_new) {
        write(DrawOp::BeginInset, next_inset_++, to.w, to.h);
        add_all(*inset.canvas, static_cast<float>(to.w) / inset.canvas->area.w);
        write(DrawOp::EndInset);
    }
    write(DrawOp::Inset, kept->second, to.x, to.y);
}

}  // namespace coop
