#include "sound/reverb.hpp"

namespace coop {

Reverb::Reverb(double echo_seconds) : left_(echo_seconds), right_(echo_seconds) {}

void Reverb::Delay::push(float sample) {
    // The offset keeps a dying echo out of the tiny numbers that a processor is slow with.
    samples[at] = dulled += 0.55F * (sample + 1e-12F - dulled);
    if (++at == samples.size()) at = 0;
}

Stereo Reverb::reflect(float to_echo, float to_walls) {
    const Stereo echo{left_.out(), right_.out()};
    left_.push(to_echo + 0.35F * echo.right);
    right_.push(0.7F * echo.left);

    // A feedback delay network: each wall passes a share of what it hears to all four.
    const float a = walls_[0].out(), b = walls_[1].out(), c = walls_[2].out(), d = walls_[3].out();
    constexpr float share = 0.38F;
    walls_[0].push(to_walls + share * (a + b + c + d));
    walls_[1].push(to_walls + share * (a - b + c - d));
    walls_[2].push(to_walls + share * (a + b - c - d));
    walls_[3].push(to_walls + share * (a - b - c + d));
    return {echo.left + a - d, echo.right + b - c};
}

}  // namespace coop
