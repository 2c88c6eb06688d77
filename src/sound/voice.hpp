// One note of a tune while it sounds.
#pragma once

#include <array>
#include <random>

#include "sound/score.hpp"
#include "sound/signal.hpp"

namespace coop {

/// Envelopes and pitch are worked out once a block, a millisecond, and only the oscillators for each sample.
constexpr std::size_t block_samples = 32;
constexpr float block_seconds = static_cast<float>(block_samples) / sample_rate;
using Block = std::array<float, block_samples>;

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

}  // namespace coop
