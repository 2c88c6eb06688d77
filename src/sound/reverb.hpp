// The space that a tune is played in: an echo that bounces from side to side, and a little reverberation.
#pragma once

#include <array>
#include <vector>

#include "sound/signal.hpp"

namespace coop {

class Reverb {
public:
    explicit Reverb(double echo_seconds);

    /// What comes back in this instant, given what is sent to the echo and to the walls.
    Stereo reflect(float to_echo, float to_walls);

private:
    /// A delay line that dulls what goes through it, as air does.
    struct Delay {
        explicit Delay(double seconds) : samples(static_cast<std::size_t>(seconds * sample_rate)) {}
        float out() const { return samples[at]; }
        void push(float sample);

        std::vector<float> samples;
        std::size_t at = 0;
        float dulled = 0;
    };

    Delay left_, right_;
    /// Their lengths share no factor, so their echoes blur instead of ringing.
    std::array<Delay, 4> walls_{Delay(0.0297), Delay(0.0411), Delay(0.0533), Delay(0.0679)};
};

}  // namespace coop
