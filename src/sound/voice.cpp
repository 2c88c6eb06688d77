#include "sound/voice.hpp"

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

}  // namespace coop
