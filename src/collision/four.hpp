// Four numbers or boxes at once, for the grid's inner loops. The only vector code in the game.
#pragma once

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "collision/box.hpp"

namespace coop {

/// Four numbers in one register, a lane each. Operators work lane by lane, on any processor, and a comparison gives -1
/// for true and 0 for false.
using Four = std::int32_t __attribute__((vector_size(16)));
using FourUnsigned = std::uint32_t __attribute__((vector_size(16)));

constexpr Four four_times(std::int32_t number) { return Four{number, number, number, number}; }

inline Four load_four(const void* from) {
    Four four;
    std::memcpy(&four, from, sizeof four);
    return four;
}
inline void store_four(void* to, Four four) { std::memcpy(to, &four, sizeof four); }

/// a0 b0 a1 b1, and a2 b2 a3 b3.
inline Four zip_low(Four a, Four b) { return __builtin_shufflevector(a, b, 0, 4, 1, 5); }
inline Four zip_high(Four a, Four b) { return __builtin_shufflevector(a, b, 2, 6, 3, 7); }

struct FourBoxes {
    Four left, top, right, bottom;
};

/// Gives each box a lane. Zipping twice turns four rows of (x, y, w, h) into four columns.
inline FourBoxes side_by_side(const Box& a, const Box& b, const Box& c, const Box& d) {
    const Four xy_ac = zip_low(load_four(&a), load_four(&c)), wh_ac = zip_high(load_four(&a), load_four(&c));
    const Four xy_bd = zip_low(load_four(&b), load_four(&d)), wh_bd = zip_high(load_four(&b), load_four(&d));
    const Four x = zip_low(xy_ac, xy_bd), y = zip_high(xy_ac, xy_bd);
    return {x, y, x + zip_low(wh_ac, wh_bd), y + zip_high(wh_ac, wh_bd)};
}

inline FourBoxes four_times(const Box& box) {
    const Four row = load_four(&box), x = four_times(row[0]), y = four_times(row[1]);
    return {x, y, x + four_times(row[2]), y + four_times(row[3])};
}

/// The test in box.hpp, lane by lane.
inline Four overlaps(FourBoxes a, FourBoxes b) {
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

// No operator does the next two jobs, so each has an SSE2 form and a portable twin.

/// A number in which bit n is set if lane n is true.
inline unsigned true_lanes_portably(Four truths) {
    return static_cast<unsigned>((truths[0] & 1) | (truths[1] & 2) | (truths[2] & 4) | (truths[3] & 8));
}

inline unsigned true_lanes(Four truths) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_ps(__m128(truths)));
#else
    return true_lanes_portably(truths);
#endif
}

/// Each lane, which must not be negative, times `fraction` / 2^32, rounded down.
inline Four times_fraction_portably(Four four, std::uint32_t fraction) {
    const auto lane = [&](int n) { return static_cast<std::int32_t>(std::int64_t{four[n]} * fraction >> 32); };
    return Four{lane(0), lane(1), lane(2), lane(3)};
}

inline Four times_fraction(Four four, std::uint32_t fraction) {
#ifdef __SSE2__
    // One instruction makes the 64-bit products of lanes 0 and 2. The answers are their upper halves.
    const auto products = [&](Four even_lanes) {
        return Four(_mm_mul_epu32(__m128i(even_lanes), _mm_set1_epi32(static_cast<int>(fraction))));
    };
    const Four first = products(zip_low(four, four)), last = products(zip_high(four, four));
    return __builtin_shufflevector(first, last, 1, 3, 5, 7);
#else
    return times_fraction_portably(four, fraction);
#endif
}

}  // namespace coop
