// Plays a score round and round, a sample at a time.
#pragma once

#include "sound/reverb.hpp"
#include "sound/voice.hpp"

namespace coop {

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
