// Plays a score round and round, a sample at a time.
#pragma once

#include <array>
#include <random>
#include <vector>

#include "sound/score.hpp"
#include "sound/signal.hpp"

namespace coop {

/// Envelopes and pitch are worked out once a block, a millisecond, and only the oscillators for each sample.
constexpr std::size_t block_samples = 32;
constexpr float block_seconds = static_cast<float>(block_samples) / sample_rate;
using Block = std::array<float, block_samples>;

/// One note of a tune while it sounds.
class Voice {
public:
    explicit Voice(const ScoreNote& note) : note_(&note) {}

    const ScoreNote& note() const { return *note_; }
    bool is_finished() const { return finished_; }

    /// In mono. `random` is for the drums' noise.
    Block next_block(std::minstd_rand& random);

private:
    Block play(const Instrument& instrument);
    Block strike(const Drum& drum, std::minstd_rand& random);

    const ScoreNote* note_;
    float age_ = 0;                        ///< Seconds.
    float phase_ = 0, second_phase_ = 0;   ///< Turns.
    float level_ = 0;                      ///< The envelope at the end of the last block.
    float filtered_ = 0, refiltered_ = 0;  ///< Two low-pass filters in a row.
    bool finished_ = false;
};

/// The space that a tune is played in: an echo that bounces from side to side, and a little reverberation.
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

/// The loop has no seam, since the last notes and their echoes ring on into the first. Only the constructor allocates.
class Performance {
public:
    /// The score must outlive this.
    explicit Performance(const Score& score);

    const Score& score() const { return *score_; }

    Stereo next() {
        if (taken_ == block_samples) mix_block();
        return mixed_[taken_++];
    }

private:
    void start_due_notes();
    void mix_block();

    const Score* score_;
    double seconds_ = 0;  ///< Since the score last began.
    std::size_t next_note_ = 0;
    std::vector<Voice> voices_;
    std::minstd_rand random_;
    Reverb reverb_;
    std::array<Stereo, block_samples> mixed_;
    std::size_t taken_ = block_samples;
};

}  // namespace coop
