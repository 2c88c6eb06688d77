// Arithmetic on pixels. Each function takes one pixel or four at once (SIMD), and a test holds the two equal.
#pragma once

#include <cstdint>

namespace coop {

/// Alpha in the top byte, and three colours that are already multiplied by it (premultiplied alpha).
using Pixel = std::uint32_t;
using Pixel4 = Pixel __attribute__((vector_size(16)));

constexpr Pixel alpha_bits = 0xff000000;
/// Every other channel. Each then has a spare byte above it, so one multiplication serves both.
constexpr Pixel two_channels = 0x00ff00ff;

inline Pixel times(Pixel channels, Pixel factor) { return channels * factor; }
inline Pixel4 times(Pixel4 channels, Pixel4 factor) {
    using Halves = std::uint16_t __attribute__((vector_size(16)));  // SSE2 cannot multiply 32 bits.
    return Pixel4(Halves(channels) * Halves(factor | factor << 16));
}

/// Every channel times `factor` / 256.
template <class Pixels>
Pixels scaled(Pixels pixels, Pixels factor) {
    return (times(pixels & two_channels, factor) >> 8 & two_channels) |
           (times(pixels >> 8 & two_channels, factor) & ~two_channels);
}

/// Porter and Duff's "over".
template <class Pixels>
Pixels over(Pixels top, Pixels under) {
    return top + scaled(under, 256 - (top >> 24));
}

/// `share` / 256 of the way from `a` to `b`.
inline Pixel mixed(Pixel a, Pixel b, Pixel share) {
    const auto mix = [&](int shift) {
        return times(a >> shift & two_channels, 256 - share) + times(b >> shift & two_channels, share);
    };
    return (mix(0) >> 8 & two_channels) | (mix(8) & ~two_channels);
}

/// From the plain alpha that pictures and colours come in.
inline Pixel premultiplied(Pixel plain) {
    return (plain & alpha_bits) | scaled(plain & ~alpha_bits, (plain >> 24) + 1);
}

}  // namespace coop
