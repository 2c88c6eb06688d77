// The music as a stream of samples. A back end says what should be playing, and pulls samples as it needs them.
#pragma once

#include <span>

#include "sound/performance.hpp"

namespace coop {

constexpr float cross_fade_seconds = 0.8F;

/// It starts no thread and takes no lock: a back end that calls it from two threads guards it.
class Jukebox {
public:
    /// Cross-fades to a score, which must outlive this, or to silence for null. One that is playing goes on.
    void play(const Score* score);

    /// From 0 to 1. At 0 the tune waits where it is.
    void set_volume(float volume) { wanted_volume_ = volume; }

    /// Writes the next samples. It allocates nothing.
    void fill(std::span<Stereo> samples);

private:
    struct Deck {
        Performance performance;
        float fade = 0;  ///< From 0, silent, to 1.
    };

    std::vector<Deck> decks_;  ///< The wanted score's, and those that are fading out.
    const Score* wanted_ = nullptr;
    float volume_ = 0, wanted_volume_ = 1;
};

}  // namespace coop
