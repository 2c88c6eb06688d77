// The grid's inner loop: one box against the four filed after it, at once. The only vector instructions in the game.
#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "collision/box.hpp"

namespace coop {

/// A box as the grid stores it. With the far edges negated, all four parts of an overlap test are "less than".
struct alignas(16) PackedBox {
    Fixed left = 0, top = 0, minus_right = 0, minus_bottom = 0;
};

constexpr PackedBox packed(Box box) { return {box.left(), box.top(), -box.right(), -box.bottom()}; }
constexpr Box unpacked(PackedBox box) { return from_edges(box.left, box.top, -box.minus_right, -box.minus_bottom); }

/// Names a cell, and says in its two lowest bits how a box comes to be in it.
using CellKey = std::uint32_t;
constexpr CellKey from_the_left = 1, from_above = 2;  ///< The box begins in an earlier column, or an earlier row.
constexpr CellKey cell_bits = ~(from_the_left | from_above);

/// Bit n stands for the nth of the four.
struct FourTests {
    unsigned tested = 0;  ///< It is in the same cell as mine.
    unsigned found = 0;   ///< It also overlaps mine, and this is the cell that reports them.
    friend constexpr bool operator==(FourTests, FourTests) = default;
};

/// Tests `mine` against four boxes. Two boxes may share many cells, but only one holds the top-left corner of their
/// overlap: the one that they do not both come into from the left, nor both from above.
constexpr FourTests test_four_portably(CellKey key, const PackedBox& mine, const CellKey* keys,
                                       const PackedBox* boxes) {
    FourTests result;
    for (unsigned n = 0; n < 4; ++n) {
        if ((key & cell_bits) != (keys[n] & cell_bits)) continue;
        result.tested |= 1U << n;
        const bool holds_corner = (key & keys[n] & ~cell_bits) == 0;
        if (holds_corner && overlaps(unpacked(mine), unpacked(boxes[n]))) result.found |= 1U << n;
    }
    return result;
}

/// The same, with no branch for the processor to guess wrongly.
inline FourTests test_four(CellKey key, const PackedBox& mine, const CellKey* keys, const PackedBox* boxes) {
#ifdef __SSE2__
    // A vector is four 32-bit lanes. A comparison sets a lane to all ones for true and all zeros for false.
    const auto load = [](const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); };
    const auto lanes = [](__m128i truths) { return static_cast<unsigned>(_mm_movemask_ps(_mm_castsi128_ps(truths))); };
    const __m128i zero = _mm_setzero_si128();

    // A box overlaps mine if each of its lanes is less than (right, bottom, -left, -top) of mine.
    const __m128i limits = _mm_sub_epi32(zero, _mm_shuffle_epi32(load(&mine), _MM_SHUFFLE(1, 0, 3, 2)));
    const auto within = [&](int n) { return _mm_cmplt_epi32(load(boxes + n), limits); };
    // Narrow each box's four answers to a byte each, so that box n's fill lane n.
    const __m128i answers =
        _mm_packs_epi16(_mm_packs_epi32(within(0), within(1)), _mm_packs_epi32(within(2), within(3)));
    const __m128i overlap = _mm_cmpeq_epi32(answers, _mm_set1_epi32(-1));

    const __m128i my_key = _mm_set1_epi32(static_cast<int>(key));
    const __m128i just_cell = _mm_set1_epi32(static_cast<int>(cell_bits));
    const __m128i my_cell = _mm_and_si128(my_key, just_cell);
    const __m128i same_cell = _mm_cmpeq_epi32(_mm_and_si128(load(keys), just_cell), my_cell);
    const __m128i reports = _mm_cmpeq_epi32(_mm_and_si128(load(keys), _mm_or_si128(my_key, just_cell)), my_cell);
    return {lanes(same_cell), lanes(_mm_and_si128(reports, overlap))};
#else
    return test_four_portably(key, mine, keys, boxes);
#endif
}

}  // namespace coop
