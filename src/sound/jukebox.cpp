#include "sound/jukebox.hpp"

#include <algorithm>

namespace coop {
namespace {

/// A jump in volume would click.
constexpr float volume_glide_seconds = 0.02F;

float glided(float from, float to, float seconds) {
    const float most = 1 / (seconds * sample_rate);
    return std::clamp(to, from - most, from + most);
}

}  // namespace

void Jukebox::play(const Score* score) {
    if (score == wanted_) return;
    wanted_ = score;
    std::erase_if(decks_, [](const Deck& deck) { return deck.fade == 0; });
    const auto has_it = [&](const Deck& deck) { return &deck.performance.score() == score; };
    if (score != nullptr && std::ranges::none_of(decks_, has_it)) decks_.push_back({Performance(*score)});
}

void Jukebox::fill(std::span<Stereo> samples) {
    for (Stereo& sample : samples) {
        sample = {};
        volume_ = glided(volume_, wanted_volume_, volume_glide_seconds);
        if (volume_ == 0) continue;
        for (Deck& deck : decks_) {
            deck.fade = glided(deck.fade, &deck.performance.score() == wanted_ ? 1.F : 0.F, cross_fade_seconds);
            if (deck.fade == 0) continue;
            // This curve keeps two tunes about as loud together as either is alone.
            const float gain = volume_ * deck.fade * (2 - deck.fade);
            const Stereo next = deck.performance.next();
            sample.left += gain * next.left;
            sample.right += gain * next.right;
        }
    }
}

}  // namespace coop
