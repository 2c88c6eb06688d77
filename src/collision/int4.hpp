// Four numbers or boxes at once (SIMD), for the fast grid's inner loops.
#pragma once

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "collision/box.hpp"

namespace coop {

/// Four numbers in one register, a lane each. Operators work lane by lane, on any processor, and a comparison gives -1
/// for true and 0 for false.
using Int4 = std::int32_t __attribute__((vector_size(16)));
using Uint4 = std::uint32_t __attribute__((vector_size(16)));

constexpr Int4 broadcast(std::int32_t number) { return Int4{number, number, number, number}; }

template <int Lane>
Int4 broadcast_lane(Int4 four) {
    return __builtin_shufflevector(four, four, Lane, Lane, Lane, Lane);
}

inline Int4 load4(const void* from) {
    Int4 four;
    std::memcpy(&four, from, sizeof four);
    return four;
}
inline void store4(void* to, Int4 four) { std::memcpy(to, &four, sizeof four); }

/// a0 b0 a1 b1, and a2 b2 a3 b3.
inline Int4 zip_low(Int4 a, Int4 b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); }
inline Int4 zip_high(Int4 a, Int4 b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); }

struct Boxes4 {
    Int4 left, top, right, bottom;
};

/// Puts each box in a lane of its own. Zipping twice turns four rows of (x, y, w, h) into four columns.
inline Boxes4 transpose(const Box& a, const Box& b, const Box& c, const Box& d) {
    const Int4 xy_ac = zip_low(load4(&a), load4(&c)), wh_ac = zip_high(load4(&a), load4(&c));
    const Int4 xy_bd = zip_low(load4(&b), load4(&d)), wh_bd = zip_high(load4(&b), load4(&d));
    const Int4 x = zip_low(xy_ac, xy_bd), y = zip_high(xy_ac, xy_bd);
    return {x, y, x + zip_low(wh_ac, wh_bd), y + zip_high(wh_ac, wh_bd)};
}

inline Boxes4 broadcast(const Box& box) {
    const Int4 row = load4(&box), x = broadcast_lane<0>(row), y = broadcast_lane<1>(row);
    return {x, y, x + broadcast_lane<2>(row), y + broadcast_lane<3>(row)};
}

/// The test in box.hpp, lane by lane.
inline Int4 overlaps(Boxes4 a, Boxes4 b) {
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

// No operator does the next two jobs well, so each has an SSE2 form and a portable twin.

/// A number in which bit n is set if lane n is true.
inline unsigned true_lanes_portably(Int4 truths) {
    return static_cast<unsigned>((truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8));
}

inline unsigned true_lanes(Int4 truths) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_ps(__m128(truths)));
#else
    return true_lanes_portably(truths);
#endif
}

/// The lower or the upper 32 bits of a product.
constexpr int lower_half = 0, upper_half = 1;

/// That half of each lane, which must not be negative, times `factor`.
template <int Half>
Int4 times_portably(Int4 four, std::uint32_t factor) {
    const auto lane = [&](int n) { return static_cast<std::int32_t>(std::int64_t{four[n]} * factor >> 32 * Half); };
    return Int4{lane(0), lane(1), lane(2), lane(3)};
}

template <int Half>
Int4 times(Int4 four, std::uint32_t factor) {
#ifdef __SSE2__
    // One instruction makes the 64-bit products of lanes 0 and 2.
    const auto products = [&](Int4 even_lanes) {
        return Int4(_mm_mul_epu32(__m128i(even_lanes), _mm_set1_epi32(static_cast<int>(factor))));
    };
    const Int4 first = products(zip_low(four, four)), last = products(zip_high(four, four));
    return __builtin_shufflevector(first, last, Half, 2 + Half, 4 + Half, 6 + Half);
#else
    if constexpr (Half == lower_half) return Int4(Uint4(four) * factor);
    return times_portably<Half>(four, factor);
#endif
}

}  // namespace coop
