#include "collision/angle.hpp"

namespace coop {
namespace {

/// The sine of each whole degree up to 91, summed from its Taylor series in integers.
constexpr std::array<Ratio, 92> sines = [] {
    constexpr std::int64_t unit = 1 << 30;
    constexpr std::int64_t pi = 3'373'259'426;
    std::array<Ratio, 92> table{};
    for (std::size_t degrees = 0; degrees < table.size(); ++degrees) {
        const std::int64_t x = pi * static_cast<std::int64_t>(degrees) / 180;
        std::int64_t sum = 0;
        for (std::int64_t term = x, n = 1; term != 0; n += 2) {
            sum += term;
            term = -(term * x / unit) * x / unit / ((n + 1) * (n + 2));
        }
        table[degrees] = static_cast<Ratio>((sum * whole + unit / 2) / unit);
    }
    return table;
}();
static_assert(sines[0] == 0 && sines[30] == whole / 2 && sines[90] == whole);

Ratio sine(Fixed angle) {
    constexpr Fixed half_turn = full_turn / 2;
    const Fixed turned = wrapped_angle(angle);
    const Fixed acute = std::min(turned % half_turn, half_turn - turned % half_turn);
    const auto below = static_cast<std::size_t>(acute / degree);
    const Ratio size = sines[below] + mul_div(sines[below + 1] - sines[below], acute % degree, degree);
    return turned < half_turn ? size : -size;
}

}  // namespace

Vec pointing(Fixed angle, Fixed length) {
    return {scaled(length, sine(angle + 90 * degree)), scaled(length, sine(angle))};
}

}  // namespace coop
