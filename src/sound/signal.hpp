// The small parts that effects and music are both made of.
#pragma once

#include <cmath>

namespace coop {

constexpr int sample_rate = 32'000;

/// One instant of stereo sound. Full scale is -1 to 1.
struct Stereo {
    float left = 0, right = 0;
    friend bool operator==(Stereo, Stereo) = default;
};

/// A parabola is near enough to a sine for the ear, and several times quicker. `turns` is not negative.
inline float quick_sine(float turns) {
    const float x = 2 * (turns - static_cast<float>(static_cast<int>(turns))) - 1;
    return -4 * x * (1 - std::abs(x));
}

/// `pitch` is as MIDI counts it: 69 is 440 Hz, and 12 more is an octave.
inline float turns_a_sample(float pitch) { return 440 * std::exp2((pitch - 69) / 12) / sample_rate; }

}  // namespace coop
