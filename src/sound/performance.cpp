#include "sound/performance.hpp"

#include <algorithm>
#include <numbers>

namespace coop {
namespace {

constexpr float inaudible = 0.002F;

/// From 1 towards 0. It stops short of the tiny numbers that a processor is slow with.
float decayed(float seconds, float decay) { return std::exp(-std::min(seconds / decay, 20.F)); }

/// How far a one-pole low-pass filter moves towards its input each sample. `cutoff` is in turns a sample.
float filter_rate(float cutoff) { return 1 - std::exp(-2 * std::numbers::pi_v<float> * cutoff); }

float wrapped_phase(float turns) { return turns - static_cast<float>(static_cast<int>(turns)); }

/// A saw whose drop is rounded off over two samples (PolyBLEP). A sharp drop would alias into notes out of tune.
float smooth_saw(float phase, float step) {
    const float saw = 2 * phase - 1;
    if (phase < step) return saw + (1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step) return saw - (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return saw;
}

float oscillator(Wave wave, float phase, float step) {
    const float saw = smooth_saw(phase, step);
    return wave == Wave::Saw ? saw : saw - smooth_saw(wrapped_phase(phase + 0.5F), step);
}

constexpr std::size_t most_voices = 96;

/// Of one note at full volume. A whole band then leaves space for the effects.
constexpr float note_gain = 0.085F;

}  // namespace

Block Voice::next_block(std::minstd_rand& random) {
    age_ += block_seconds;
    return note_->drum != nullptr ? strike(*note_->drum, random) : play(*note_->instrument);
}

Block Voice::play(const Instrument& instrument) {
    // A note ends a little early, so that the same note played twice is heard twice.
    const float held = note_->length - std::min(0.03F, note_->length / 5);
    const float envelope = std::lerp(instrument.sustain, 1.F, decayed(age_, instrument.decay)) *
                           decayed(std::max(0.F, age_ - held), instrument.release);
    finished_ = envelope < inaudible;
    const float level = finished_ ? 0 : envelope * instrument.gain * std::min(1.F, age_ / instrument.attack);

    // Vibrato creeps in, so only long notes have it.
    const float vibrato = instrument.vibrato * std::clamp(3 * age_ - 0.4F, 0.F, 1.F) * quick_sine(5.5F * age_);
    const float step = turns_a_sample(static_cast<float>(note_->pitch) + vibrato);
    const float second_step = step * instrument.ratio;
    const float tone = std::lerp(instrument.dull, instrument.bright, decayed(age_, instrument.dulling));
    const float rate = filter_rate(tone * step), rise = (level - level_) / block_samples;

    Block block;
    for (float& sample : block) {
        phase_ = wrapped_phase(phase_ + step);
        second_phase_ = wrapped_phase(second_phase_ + second_step);
        if (instrument.wave == Wave::Fm) {
            sample = quick_sine(1 + phase_ + tone * quick_sine(second_phase_));
        } else {
            const float raw = 0.7F * oscillator(instrument.wave, phase_, step) +
                              0.3F * oscillator(instrument.wave, second_phase_, second_step);
            filtered_ += rate * (raw - filtered_);
            sample = refiltered_ += rate * (filtered_ - refiltered_);
        }
        sample *= level_ += rise;
    }
    return block;
}

Block Voice::strike(const Drum& drum, std::minstd_rand& random) {
    const float tone = drum.tone * decayed(age_, drum.tone_decay), noise = drum.noise * decayed(age_, drum.noise_decay);
    finished_ = tone + noise < inaudible;
    const float step = turns_a_sample(std::lerp(drum.to, drum.from, decayed(age_, 0.025F)));
    const float high = filter_rate(drum.high / sample_rate), low = filter_rate(drum.low / sample_rate);
    const float rise = (tone - level_) / block_samples;

    Block block;
    for (float& sample : block) {
        phase_ = wrapped_phase(phase_ + step);
        filtered_ += high * (static_cast<float>(random() % 2048) / 1024 - 1 - filtered_);
        refiltered_ += low * (filtered_ - refiltered_);
        level_ += rise;
        sample = level_ * quick_sine(phase_) + noise * (filtered_ - refiltered_);
    }
    return block;
}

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
