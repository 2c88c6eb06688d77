#include "sound/effects.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>

namespace coop {
namespace {

enum class Timbre : std::uint8_t { Bell, Flute, Reed, Noise };

struct Note {
    Timbre timbre;
    float start, length;  ///< Seconds.
    float pitch;          ///< As MIDI counts it: 69 is 440 Hz, and 12 more is an octave.
    float volume;
    float slide = 0;   ///< Semitones over its length.
    float wobble = 0;  ///< Semitones of vibrato.
};

void add(std::vector<float>& mix, const Note& note) {
    constexpr float attack = 0.004F * sample_rate;
    const auto first = static_cast<std::size_t>(note.start * sample_rate),
               count = static_cast<std::size_t>(note.length * sample_rate);
    std::minstd_rand random;
    float phase = 0, step = 0, hiss = 0;
    for (std::size_t n = 0; n < count; ++n) {
        const float through = static_cast<float>(n) / static_cast<float>(count), left = 1 - through;
        if (n % 32 == 0) {
            const float pitch =
                note.pitch + note.slide * through + note.wobble * quick_sine(through * note.length * 22);
            step = turns_a_sample(pitch);
        }
        phase += step;
        if (phase >= 1) phase -= 1;
        float value = quick_sine(phase);
        if (note.timbre == Timbre::Bell) value = (value + 0.35F * left * left * quick_sine(2 * phase)) * left * left;
        if (note.timbre == Timbre::Reed)
            value = 0.7F * value + 0.3F * quick_sine(3 * phase) + 0.15F * quick_sine(5 * phase);
        if (note.timbre == Timbre::Noise)
            value =
                3 * left * (hiss += std::min(1.F, 6 * step) * (static_cast<float>(random() % 2001) / 1000 - 1 - hiss));
        mix[first + n] += value * note.volume * left * std::min(1.F, static_cast<float>(n) / attack);
    }
}

Samples mixed(const std::vector<Note>& notes, float seconds) {
    std::vector<float> mix(static_cast<std::size_t>(seconds * sample_rate) + 2);
    for (const Note& note : notes) add(mix, note);
    Samples samples(mix.size());
    std::ranges::transform(mix, samples.begin(),
                           [](float value) { return static_cast<std::int16_t>(std::clamp(value, -1.F, 1.F) * 32767); });
    return samples;
}

/// Notes one after another, `gap` seconds apart.
std::vector<Note> run_of(Timbre timbre, std::initializer_list<float> pitches, float gap, float length, float volume) {
    std::vector<Note> notes;
    for (const float pitch : pitches)
        notes.push_back({timbre, gap * static_cast<float>(notes.size()), length, pitch, volume});
    return notes;
}

std::vector<Note> notes_of(Sound sound) {
    using enum Timbre;
    // A pentatonic scale, whose notes are in every tune's key.
    constexpr auto scale = std::to_array<float>({72, 74, 76, 79, 81, 84, 86, 88, 91, 93, 96});
    static_assert(scale.size() == highest_coin_step + 1);
    const float coin = scale[static_cast<std::size_t>(sound.step)];
    switch (sound.cue) {
        case Cue::Coin: return {{Bell, 0, 0.28F, coin, 0.26F}, {Bell, 0.035F, 0.22F, coin + 12, 0.09F}};
        case Cue::Tinkle: return {{Bell, 0, 0.13F, coin, 0.15F}, {Bell, 0.033F, 0.09F, coin + 12, 0.05F}};
        case Cue::Pickup: return run_of(Bell, {72, 79, 84, 88}, 0.055F, 0.35F, 0.24F);
        case Cue::Jump: return {{Flute, 0, 0.13F, 60, 0.26F, 14}, {Noise, 0, 0.06F, 90, 0.05F}};
        case Cue::Land: return {{Flute, 0, 0.07F, 46, 0.3F, -8}, {Noise, 0, 0.06F, 62, 0.2F}};
        case Cue::Spring: return {{Reed, 0, 0.34F, 52, 0.26F, 17, 1.6F}};
        case Cue::Bump: return {{Flute, 0, 0.16F, 67, 0.32F, -9, 1}, {Bell, 0, 0.12F, 84, 0.1F}};
        case Cue::Hurt:
            return {{Reed, 0, 0.09F, 74, 0.28F, 5},
                    {Reed, 0.08F, 0.26F, 81, 0.3F, -14, 1.2F},
                    {Noise, 0, 0.2F, 84, 0.14F},
                    {Flute, 0, 0.2F, 45, 0.25F, -12}};
        case Cue::Door:
            return {
                {Noise, 0, 0.04F, 96, 0.16F}, {Reed, 0.05F, 0.22F, 45, 0.26F, 7, 0.7F}, {Bell, 0.16F, 0.3F, 79, 0.2F}};
        case Cue::Egg: return {{Flute, 0, 0.08F, 66, 0.28F, 18}};
        case Cue::Splat: return {{Noise, 0, 0.1F, 92, 0.13F, -24}};
        case Cue::Stomp: return {{Flute, 0, 0.12F, 62, 0.36F, -18}, {Bell, 0.07F, 0.25F, 86, 0.18F}};
        case Cue::Checkpoint: return run_of(Bell, {79, 76, 84}, 0.08F, 0.4F, 0.22F);
        case Cue::Teleport: return {{Flute, 0, 0.32F, 62, 0.22F, 28, 2.5F}};
        case Cue::Win: return run_of(Bell, {67, 72, 76, 74, 79, 81, 84, 88}, 0.095F, 0.8F, 0.22F);
        case Cue::Lose: return run_of(Reed, {64, 62, 60, 57, 52}, 0.17F, 0.4F, 0.16F);
        case Cue::Respawn: return {{Flute, 0, 0.14F, 72, 0.16F, 7}, {Bell, 0.1F, 0.2F, 84, 0.12F}};
        case Cue::Dash: return {{Noise, 0, 0.2F, 78, 0.24F, 24}, {Flute, 0, 0.11F, 55, 0.2F, 19}};
        case Cue::DashReady: return {{Bell, 0, 0.1F, 91, 0.09F}};
        case Cue::Flap:
            return {{Noise, 0, 0.06F, 72, 0.22F}, {Noise, 0.06F, 0.08F, 78, 0.18F}, {Flute, 0, 0.13F, 67, 0.18F, 12}};
        case Cue::Recoil:
            return {{Flute, 0, 0.08F, 66, 0.24F, 18}, {Flute, 0, 0.12F, 48, 0.3F, -12}, {Noise, 0, 0.1F, 70, 0.18F}};
        case Cue::Switch:
            return {{Noise, 0, 0.025F, 100, 0.2F}, {Noise, 0.05F, 0.03F, 88, 0.2F}, {Bell, 0.05F, 0.18F, 81, 0.18F}};
        case Cue::GateOpen: return run_of(Reed, {48, 52, 55, 60}, 0.045F, 0.08F, 0.17F);
        case Cue::GateShut:
            return {{Reed, 0, 0.09F, 57, 0.16F, -9}, {Noise, 0.08F, 0.1F, 72, 0.22F}, {Bell, 0.08F, 0.25F, 48, 0.28F}};
        case Cue::Crack: return run_of(Noise, {94, 86, 91}, 0.04F, 0.03F, 0.14F);
        case Cue::Crumble: return run_of(Noise, {74, 68, 64, 57}, 0.055F, 0.13F, 0.22F);
        case Cue::Rebuild: return {{Flute, 0, 0.09F, 52, 0.13F, 8}};
        case Cue::Bale: return {{Flute, 0, 0.09F, 50, 0.28F, -10}, {Noise, 0, 0.28F, 100, 0.15F, -14}};
        case Cue::Daze: return {{Flute, 0, 0.1F, 60, 0.34F, -14}, {Flute, 0.08F, 0.34F, 86, 0.11F, -3, 2}};
        case Cue::BossHit:
            return {{Flute, 0, 0.24F, 48, 0.38F, -17},
                    {Noise, 0, 0.16F, 76, 0.22F},
                    {Reed, 0.07F, 0.4F, 55, 0.2F, -7, 1.5F}};
        case Cue::BossEnd: {
            std::vector<Note> notes = run_of(Noise, {76, 70, 72, 64, 57}, 0.13F, 0.3F, 0.24F);
            notes.push_back({Reed, 0, 0.9F, 60, 0.24F, -26, 1.5F});
            notes.push_back({Flute, 0.52F, 0.6F, 43, 0.34F, -12});
            return notes;
        }
        case Cue::Chick:
            return {{Flute, 0, 0.07F, 93, 0.16F, 5},
                    {Flute, 0.1F, 0.07F, 93, 0.16F, 5},
                    {Flute, 0.2F, 0.13F, 96, 0.16F, 7},
                    {Bell, 0, 0.4F, 84, 0.14F}};
        case Cue::Tick: return {{Bell, 0, 0.04F, 88, 0.15F}, {Noise, 0, 0.015F, 100, 0.07F}};
        case Cue::Hurry: return run_of(Reed, {81, 81}, 0.09F, 0.07F, 0.15F);
        case Cue::Screech: return {{Reed, 0, 0.08F, 88, 0.12F, 6}, {Reed, 0.07F, 0.4F, 94, 0.13F, -9, 0.8F}};
        case Cue::Pop: return {{Flute, 0, 0.06F, 72, 0.11F, 12}};
        case Cue::Shoot: return {{Flute, 0, 0.09F, 70, 0.15F, -16}, {Noise, 0, 0.04F, 86, 0.08F}};
        case Cue::Blink: return {{Flute, 0, 0.05F, 64, 0.1F}, {Noise, 0, 0.05F, 80, 0.05F}};
        case Cue::Growl: return {{Reed, 0, 0.42F, 41, 0.26F, 7, 1.4F}, {Noise, 0, 0.3F, 56, 0.14F, 10}};
        case Cue::Lunge: return {{Noise, 0, 0.26F, 66, 0.26F, 22}, {Reed, 0, 0.14F, 50, 0.16F, 12}};
        case Cue::Slam: return {{Flute, 0, 0.2F, 43, 0.4F, -12}, {Noise, 0, 0.18F, 60, 0.26F}};
        case Cue::Clank:
            return {{Bell, 0, 0.2F, 90, 0.2F}, {Bell, 0, 0.16F, 96.5F, 0.14F}, {Noise, 0, 0.03F, 100, 0.14F}};
        case Cue::Bank: {
            // The higher the multiplier, the further it climbs.
            std::vector<Note> notes = run_of(Bell, {67, 72, 76, 79, 84, 88, 91, 96, 100, 103}, 0.05F, 0.45F, 0.2F);
            notes.resize(std::min(notes.size(), static_cast<std::size_t>(sound.step) + 2));
            notes.push_back({Noise, 0, 0.05F, 98, 0.14F});
            return notes;
        }
        case Cue::Scatter: return run_of(Bell, {96, 91, 93, 86, 88, 81, 84, 76}, 0.04F, 0.14F, 0.14F);
        case Cue::Relay: return run_of(Flute, {72, 76, 79, 84, 88}, 0.04F, 0.1F, 0.15F);
        case Cue::Yip: return {{Reed, 0, 0.06F, 69, 0.17F, 9}, {Reed, 0.09F, 0.07F, 72, 0.17F, 9}};
        case Cue::Fright:
            return {{Reed, 0, 0.6F, 55, 0.2F, 26, 2}, {Bell, 0.3F, 0.6F, 91, 0.2F}, {Bell, 0.4F, 0.6F, 96, 0.2F}};
        case Cue::Shower: return run_of(Reed, {67, 72, 76, 79, 76, 79, 84}, 0.085F, 0.16F, 0.18F);
        case Cue::Move: return {{Bell, 0, 0.07F, 76, 0.14F}};
        case Cue::Choose: return run_of(Bell, {76, 84}, 0.045F, 0.14F, 0.17F);
    }
    return {};
}

}  // namespace

Samples synthesise(Sound sound) {
    const std::vector<Note> notes = notes_of(sound);
    if (notes.empty()) return {};
    float seconds = 0;
    for (const Note& note : notes) seconds = std::max(seconds, note.start + note.length);
    return mixed(notes, seconds);
}

}  // namespace coop
