#include "sound/performance.hpp"

namespace coop {
namespace {

constexpr std::size_t most_voices = 96;

/// Of one note at full volume. A whole band then leaves room for the effects.
constexpr float note_gain = 0.085F;

}  // namespace

// An echo after three quarters of a beat falls between the notes.
Performance::Performance(const Score& score) : score_(&score), reverb_(0.75 * score.beat) {
    voices_.reserve(most_voices);
}

void Performance::start_due_notes() {
    const std::vector<ScoreNote>& notes = score_->notes;
    for (; next_note_ < notes.size() && notes[next_note_].start <= seconds_; ++next_note_)
        if (voices_.size() < most_voices) voices_.emplace_back(notes[next_note_]);
    seconds_ += block_seconds;
    if (seconds_ < score_->seconds) return;
    seconds_ -= score_->seconds;
    next_note_ = 0;
}

void Performance::mix_block() {
    start_due_notes();
    mixed_ = {};
    Block to_echo{}, to_walls{};
    for (Voice& voice : voices_) {
        const ScoreNote& note = voice.note();
        const float gain = note_gain * note.volume;
        // Square roots keep a note equally loud wherever it stands.
        const float left = gain * std::sqrt(1 - note.pan), right = gain * std::sqrt(1 + note.pan);
        // The bass and the drums stay dry, or they would blur.
        const float echo = note.instrument != nullptr ? gain * note.instrument->echo : 0;
        const float walls = echo > 0 ? gain * 0.13F : 0;
        const Block block = voice.next_block(random_);
        for (std::size_t n = 0; n < block_samples; ++n) {
            mixed_[n].left += left * block[n];
            mixed_[n].right += right * block[n];
            to_echo[n] += echo * block[n];
            to_walls[n] += walls * block[n];
        }
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_finished(); });
    for (std::size_t n = 0; n < block_samples; ++n) {
        const Stereo reflected = reverb_.reflect(to_echo[n], to_walls[n]);
        mixed_[n].left += reflected.left;
        mixed_[n].right += reflected.right;
    }
    taken_ = 0;
}

}  // namespace coop
