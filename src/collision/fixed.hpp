// The simulation's numbers. They are all integers, so a run is the same with every compiler and on every machine.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace coop {

/// A length in 1/256 px, a speed in 1/256 px a tick, or an angle in 1/256 degree.
using Fixed = std::int32_t;
constexpr Fixed pixel = 256;
constexpr Fixed degree = 256;

/// A multiplier in 1/65536.
using Ratio = std::int32_t;
constexpr Ratio whole = 65536;

/// For constants only: floating point never reaches a running simulation.
consteval Fixed px(double pixels) { return static_cast<Fixed>(pixels * pixel); }
/// Rounded to the nearest, as a level file's numbers are.
consteval Ratio ratio(double factor) { return static_cast<Ratio>(2 * factor * whole + 1) / 2; }

constexpr double to_pixels(Fixed length) { return static_cast<double>(length) / pixel; }

/// `value * numerator / denominator`, rounded towards zero so that left and right behave alike.
constexpr Fixed mul_div(Fixed value, std::int64_t numerator, std::int64_t denominator) {
    return static_cast<Fixed>(value * numerator / denominator);
}

constexpr Fixed scaled(Fixed value, Ratio factor) { return mul_div(value, factor, whole); }
constexpr int sign(Fixed value) { return (value > 0) - (value < 0); }

constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
    return std::clamp(target, value - step, value + step);
}

/// The largest integer whose square does not exceed `n`. Floating point only supplies the first guess.
inline std::int64_t square_root(std::int64_t n) {
    auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(n)));
    while (root * root > n) --root;
    while ((root + 1) * (root + 1) <= n) ++root;
    return root;
}

}  // namespace coop
