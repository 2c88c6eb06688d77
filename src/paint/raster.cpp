#include "paint/raster.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>

namespace coop {
namespace {

Pixel4 load(const Pixel* from) {
    Pixel4 four;
    std::memcpy(&four, from, sizeof four);
    return four;
}

void store(Pixel* to, Pixel4 four) { std::memcpy(to, &four, sizeof four); }

void fill_row(Pixel* to, int count, Pixel colour) {
    const Pixel4 four = Pixel4{} + colour;
    int x = 0;
    if (colour >= alpha_bits) {
        for (; x + 4 <= count; x += 4) store(to + x, four);
        for (; x < count; ++x) to[x] = colour;
    }
    for (; x + 4 <= count; x += 4) store(to + x, over(four, load(to + x)));
    for (; x < count; ++x) to[x] = over(colour, to[x]);
}

/// `factor` is the opacity, out of 256.
void blend_row(Pixel* to, const Pixel* from, int count, Pixel factor) {
    int x = 0;
    for (; x + 4 <= count; x += 4) {
        // Most of a sprite is either clear or solid, and needs no arithmetic.
        constexpr std::uint64_t both_solid = std::uint64_t{alpha_bits} << 32 | alpha_bits;
        const Pixel4 top = load(from + x);
        const auto [left, right] = std::bit_cast<std::array<std::uint64_t, 2>>(top);
        if ((left | right) == 0) continue;
        if (factor < 256) {
            store(to + x, over(scaled(top, Pixel4{} + factor), load(to + x)));
        } else {
            store(to + x, (left & right & both_solid) == both_solid ? top : over(top, load(to + x)));
        }
    }
    for (; x < count; ++x) to[x] = over(scaled(from[x], factor), to[x]);
}

/// Bilinear. `x` and `y` are in 256ths of a pixel from the corner of `part`, outside which it is clear.
Pixel sample(const Bitmap& bitmap, PixelRect part, int x, int y) {
    if (x < 0 || y < 0 || x >= part.w * 256 || y >= part.h * 256) return 0;
    x = std::max(x - 128, 0);  // A pixel's colour is at its middle.
    y = std::max(y - 128, 0);
    const int left = x / 256, right = std::min(left + 1, part.w - 1);
    const auto along = [&](int row) {
        const Pixel* pixels = bitmap.row(part.y + row) + part.x;
        return mixed(pixels[left], pixels[right], static_cast<Pixel>(x & 255));
    };
    return mixed(along(y / 256), along(std::min(y / 256 + 1, part.h - 1)), static_cast<Pixel>(y & 255));
}

}  // namespace

PixelRect turned_bounds(PixelRect rect, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    const double cos = std::abs(std::cos(angle)), sin = std::abs(std::sin(angle));
    const auto margin = [&](int length, int breadth) {
        return static_cast<int>(std::ceil((length * cos + breadth * sin - length) / 2));
    };
    const int wider = margin(rect.w, rect.h), taller = margin(rect.h, rect.w);
    return {rect.x - wider, rect.y - taller, rect.w + 2 * wider, rect.h + 2 * taller};
}

void Raster::fill(PixelRect rect, Pixel colour) {
    const PixelRect seen = rect.clipped(clip_);
    for (int y = seen.y; y < seen.y + seen.h; ++y) fill_row(at(seen.x, y), seen.w, colour);
}

void Raster::blit(const Picture& picture, const Blit& blit) {
    const auto& [from, to, opacity, degrees] = blit;
    if (degrees != 0 || from.w != to.w || from.h != to.h) return resample(*picture, blit);
    const PixelRect seen = to.clipped(clip_);
    const bool copies = picture->opaque && opacity == 255 && seen.w >= 128;  // In a browser, each copy is a slow call.
    for (int y = seen.y; y < seen.y + seen.h; ++y) {
        const Pixel* source = picture->row(from.y + y - to.y) + from.x + (seen.x - to.x);
        if (copies) {
            std::copy_n(source, seen.w, at(seen.x, y));
        } else {
            blend_row(at(seen.x, y), source, seen.w, opacity + 1U);
        }
    }
}

// Each pixel that the turned or stretched rectangle may cover is mapped back into the picture.
void Raster::resample(const Bitmap& bitmap, const Blit& blit) {
    const auto& [from, to, opacity, degrees] = blit;
    if (to.w <= 0 || to.h <= 0) return;
    const double angle = degrees * std::numbers::pi / 180, cos = std::cos(angle), sin = std::sin(angle);
    const PixelRect seen = turned_bounds(to, degrees).clipped(clip_);
    const double x_scale = 256.0 * from.w / to.w, y_scale = 256.0 * from.h / to.h;
    const double across = seen.x + 0.5 - (to.x + to.w / 2.0);
    for (int y = seen.y; y < seen.y + seen.h; ++y) {
        const double down = y + 0.5 - (to.y + to.h / 2.0);
        double u = (across * cos + down * sin + to.w / 2.0) * x_scale;
        double v = (down * cos - across * sin + to.h / 2.0) * y_scale;
        for (Pixel& each : std::span(at(seen.x, y), static_cast<std::size_t>(seen.w))) {
            const Pixel top = sample(bitmap, from, static_cast<int>(u), static_cast<int>(v));
            if (top != 0) each = over(scaled(top, opacity + 1U), each);
            u += cos * x_scale;
            v -= sin * y_scale;
        }
    }
}

}  // namespace coop
