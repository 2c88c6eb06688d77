#include "render/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace coop {

// Without SSE4, std::floor is a call, and a frame rounds tens of thousands of numbers.
int nearest_pixel(float value) {
    const float raised = std::clamp(value, -1e8F, 1e8F) + 0.5F;
    const int truncated = static_cast<int>(raised);
    return truncated - (static_cast<float>(truncated) > raised ? 1 : 0);
}

PixelRect to_pixels(Rect rect, float density) {
    const int x = nearest_pixel(rect.x * density), y = nearest_pixel(rect.y * density);
    return {x, y, nearest_pixel(rect.right() * density) - x, nearest_pixel(rect.bottom() * density) - y};
}

int font_pixels(float size, float density) { return std::max(1, nearest_pixel(size * density)); }

int baseline_of(const Text& text, float density) {
    const int half_a_capital = font_pixels(text.size, density) * 3 / 8;
    return nearest_pixel(text.at.y * density) + half_a_capital;
}

float largest_size(const Art& art) {
    return art.world.empty() && art.name != "logo" ? largest_thing : largest_backdrop;
}

Placement placement_of(const Sprite& sprite, float density) {
    const Point shown = Point{sprite.to.w, sprite.to.h} * density;
    const Point natural = sprite.natural == Point{} ? shown : sprite.natural * density;
    const float largest = largest_size(sprite.art);
    // A tile is rounded up, so that it has pixels enough wherever its edges fall.
    const auto pixels = [&](float size) {
        return std::max(1, nearest_pixel(std::min(size + (sprite.only ? 0.49F : 0), largest)));
    };
    const int w = pixels(natural.x), h = pixels(natural.y);
    const PixelRect whole{nearest_pixel(sprite.to.x * density), nearest_pixel(sprite.to.y * density),
                          nearest_pixel(shown.x), nearest_pixel(shown.y)};
    if (!sprite.only) return {w, h, {0, 0, w, h}, whole};

    const PixelRect part = to_pixels(*sprite.only, density);
    const auto offset = [](int wanted, int size, int space) {
        return std::clamp(wanted, 0, std::max(0, space - size));
    };
    const PixelRect from{offset(part.x - whole.x, part.w, w), offset(part.y - whole.y, part.h, h), std::min(part.w, w),
                         std::min(part.h, h)};
    return {w, h, from, part};
}

RoundedBox placement_of(const Fill& fill, float density) {
    PixelRect box = to_pixels(fill.rect, density);
    box = {box.x, box.y, std::max(box.w, 1), std::max(box.h, 1)};
    return {box, std::min({nearest_pixel(fill.radius * density), box.w / 2, box.h / 2})};
}

}  // namespace coop
