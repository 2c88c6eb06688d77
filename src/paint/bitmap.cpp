#include "paint/bitmap.hpp"

#include <algorithm>

namespace coop {

Bitmap premultiplied(Bitmap plain) {
    // Rounding can leave a rasterised SVG one step short of opaque.
    plain.opaque = std::ranges::all_of(plain.pixels, [](Pixel each) { return each >> 24 >= 0xfe; });
    for (Pixel& each : plain.pixels) each = plain.opaque ? each | alpha_bits : premultiplied(each);
    return plain;
}

Bitmap dyed(Bitmap bitmap, Pixel dye) {
    for (Pixel& each : bitmap.pixels) {
        const auto channel = [&](int shift) { return (each >> shift & 255) * (dye >> shift & 255) / 255 << shift; };
        each = (each & alpha_bits) | channel(16) | channel(8) | channel(0);
    }
    return bitmap;
}

Bitmap mirrored(Bitmap bitmap) {
    for (int y = 0; y < bitmap.h; ++y) std::reverse(bitmap.row(y), bitmap.row(y + 1));
    return bitmap;
}

Bitmap turned_clockwise(const Bitmap& bitmap) {
    Bitmap turned(bitmap.h, bitmap.w);
    turned.opaque = bitmap.opaque;
    for (int y = 0; y < bitmap.h; ++y) {
        for (int x = 0; x < bitmap.w; ++x) turned.row(x)[bitmap.h - 1 - y] = bitmap.row(y)[x];
    }
    return turned;
}

}  // namespace coop
