#pragma once

#include "game/level.hpp"
#include "render/view.hpp"

namespace coop {

/// What lies behind everything: a lawn, or a sky with layers that scroll more slowly the further away they are.
void draw_backdrop(Canvas& canvas, const View& view, Mode mode, Box bounds, int tick);

/// A number that looks random and is always the same for a place, for scattering decoration.
constexpr std::uint32_t scatter(std::int64_t x, std::int64_t y) {
    std::uint64_t z =
        static_cast<std::uint64_t>(x) * 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(y) * 0xC2B2AE3D27D4EB4F + 1;
    z = (z ^ z >> 31) * 0xBF58476D1CE4E5B9;
    return static_cast<std::uint32_t>(z >> 32);
}

}  // namespace coop
