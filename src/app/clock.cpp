#include "app/clock.hpp"

#include "game/units.hpp"

namespace coop {

int Clock::ticks_due(double seconds, double speed) {
    constexpr double rounding = 1e-9;  // Rounding errors must not leave frames just short of a tick.
    accumulator_ += std::clamp(seconds * ticks_per_second, 0.0, double{most_ticks_a_frame}) * speed;
    const int due = static_cast<int>(accumulator_ + rounding);
    accumulator_ = std::max(0.0, accumulator_ - due);
    return due;
}

}  // namespace coop
