// The instruments and drums that a tune can use, as tables. voice.cpp turns a row into sound.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace coop {

/// A saw and a square lose their overtones to a low-pass filter. Fm gains them by bending one sine with another.
enum class Wave : std::uint8_t { Saw, Square, Fm };

struct Instrument {
    std::string_view name;
    Wave wave;
    float ratio;    ///< The second oscillator's frequency over the first's. Near 1, the two beat like a chorus.
    float attack;   ///< Seconds to full volume.
    float decay;    ///< Seconds to fall most of the way from there to `sustain`.
    float sustain;  ///< The share of full volume at which a long note settles.
    float release;  ///< Seconds to fall most of the way to silence once the note ends.
    /// The tone at the start and once it has settled: the filter's cutoff in harmonics, or Fm's depth in turns.
    float bright, dull;
    float dulling;  ///< Seconds to go most of the way from one to the other.
    float vibrato;  ///< Semitones.
    float echo;     ///< The share that is sent to the echo.
    float gain;     ///< Makes the instruments about as loud as each other.
};

// clang-format off
constexpr auto instruments = std::to_array<Instrument>({
    // name       wave          ratio    attack  decay  sustain release bright dull   dulling vibrato echo   gain
    {"fiddle",    Wave::Saw,    1.002F,  0.025F, 0.3F,  0.8F,   0.05F,  6,     4.5F,  0.2F,   0.2F,   0.16F, 1.7F},
    {"brass",     Wave::Saw,    1.005F,  0.02F,  0.15F, 0.7F,   0.04F,  7,     3.5F,  0.12F,  0.1F,   0.16F, 1.9F},
    {"synth",     Wave::Saw,    1.008F,  0.005F, 0.2F,  0.65F,  0.05F,  12,    5,     0.15F,  0.14F,  0.28F, 1.9F},
    {"strings",   Wave::Saw,    1.006F,  0.16F,  1,     0.9F,   0.16F,  4,     4.5F,  0.5F,   0.06F,  0.1F,  1.5F},
    {"guitar",    Wave::Saw,    1.001F,  0.003F, 0.4F,  0,      0.04F,  11,    2.5F,  0.09F,  0,      0.08F, 2.4F},
    {"harmonica", Wave::Square, 2.004F,  0.03F,  0.3F,  0.8F,   0.05F,  3,     4.5F,  0.1F,   0.18F,  0.16F, 1.1F},
    {"clarinet",  Wave::Square, 1,       0.025F, 0.3F,  0.85F,  0.04F,  4,     3,     0.15F,  0.08F,  0.14F, 0.8F},
    {"chip",      Wave::Square, 1.004F,  0.003F, 0.12F, 0.55F,  0.03F,  12,    7,     0.1F,   0.2F,   0.28F, 1.2F},
    {"organ",     Wave::Square, 2.003F,  0.005F, 0.08F, 0.7F,   0.02F,  7,     4,     0.05F,  0.04F,  0.08F, 1.2F},
    {"flute",     Wave::Fm,     1,       0.04F,  0.3F,  0.85F,  0.06F,  0.2F,  0.11F, 0.08F,  0.16F,  0.24F, 1},
    {"whistle",   Wave::Fm,     2,       0.02F,  0.3F,  0.8F,   0.04F,  0.08F, 0.03F, 0.05F,  0.28F,  0.22F, 1},
    {"banjo",     Wave::Fm,     3,       0.002F, 0.17F, 0,      0.07F,  0.42F, 0.1F,  0.07F,  0,      0.06F, 1.7F},
    {"harp",      Wave::Fm,     1,       0.003F, 0.45F, 0,      0.3F,   0.3F,  0.06F, 0.1F,   0,      0.2F,  1.2F},
    {"piano",     Wave::Fm,     1.001F,  0.003F, 0.8F,  0,      0.07F,  0.36F, 0.12F, 0.3F,   0,      0.12F, 1.3F},
    {"marimba",   Wave::Fm,     4,       0.002F, 0.24F, 0,      0.16F,  0.26F, 0.01F, 0.03F,  0,      0.25F, 1.8F},
    {"bell",      Wave::Fm,     5,       0.002F, 0.6F,  0,      0.35F,  0.14F, 0.03F, 0.2F,   0,      0.3F,  1.2F},
    {"upright",   Wave::Fm,     1,       0.005F, 0.5F,  0.15F,  0.04F,  0.42F, 0.2F,  0.12F,  0,      0,     1.5F},
    {"tuba",      Wave::Saw,    1,       0.02F,  0.2F,  0.6F,   0.04F,  7,     3.5F,  0.1F,   0,      0,     1.7F},
    {"bass",      Wave::Saw,    1,       0.003F, 0.25F, 0.55F,  0.02F,  16,    3.5F,  0.07F,  0,      0,     1.7F},
});
// clang-format on

/// A sine whose pitch drops, and a burst of filtered noise.
struct Drum {
    char letter;
    float tone, tone_decay;    ///< The sine's volume, and its seconds to fall most of the way.
    float from, to;            ///< Its pitch, as MIDI counts it.
    float noise, noise_decay;  ///< The same for the noise.
    float low, high;           ///< The noise's band, in hertz.
    float pan;                 ///< From -1, the left, to 1.
};

// clang-format off
constexpr auto drum_kit = std::to_array<Drum>({
    {'k', 2.4F, 0.075F, 55, 32, 0.5F,  0.006F, 500,  4000,  0},       // Kick.
    {'s', 0.9F, 0.04F,  60, 54, 2.6F,  0.06F,  900,  7000,  0.1F},    // Snare.
    {'b', 0.1F, 0.03F,  57, 54, 1.3F,  0.07F,  1200, 4500,  -0.15F},  // Brush.
    {'h', 0,    0.01F,  60, 60, 1.3F,  0.016F, 6000, 12000, 0.45F},   // Closed hi-hat.
    {'o', 0,    0.01F,  60, 60, 1,     0.1F,   5500, 12000, 0.45F},   // Open hi-hat.
    {'c', 0,    0.01F,  60, 60, 1.2F,  0.5F,   3500, 10000, -0.45F},  // Crash.
    {'w', 0.8F, 0.02F,  83, 81, 0.4F,  0.005F, 1500, 5000,  -0.4F},   // Wood block.
    {'t', 1.4F, 0.1F,   60, 53, 0.4F,  0.02F,  400,  3000,  0.35F},   // High tom.
    {'l', 1.6F, 0.14F,  52, 45, 0.4F,  0.02F,  300,  2500,  -0.35F},  // Low tom.
});
// clang-format on

}  // namespace coop
