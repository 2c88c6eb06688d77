// A tune as a list of notes, and reading one from its text. docs/content.md describes the notation.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

#include "sound/instruments.hpp"

namespace coop {

/// Pitches are as MIDI counts them.
struct Chord {
    int root = 0;                    ///< Semitones above C.
    std::array<int, 4> intervals{};  ///< Semitones from the root to degrees 1, 3, 5 and 7. A triad's 7 is its octave.
};

/// "f#" is 6: semitones above C.
std::optional<int> pitch_class_named(std::string_view name);

/// "a4" is 69.
std::optional<int> pitch_named(std::string_view name);

/// "G", "F#m", "Bbmaj7".
std::optional<Chord> chord_named(std::string_view name);

/// Degree 1, 3, 5 or 7 of a chord whose root is in the octave from `lowest` up. Each 7 more is an octave higher.
std::optional<int> chord_degree(const Chord& chord, int degree, int lowest);

/// Every note of a chord, folded into the octave from `lowest` up, so that one chord moves little to reach the next.
std::vector<int> close_voicing(const Chord& chord, int lowest);

struct ScoreNote {
    double start = 0;  ///< Seconds.
    float length = 0;
    const Instrument* instrument = nullptr;  ///< This or `drum` is set.
    const Drum* drum = nullptr;
    int pitch = 0;  ///< As MIDI counts it.
    float volume = 0;
    float pan = 0;  ///< From -1, the left, to 1.
};

struct Score {
    double seconds = 0;            ///< Until it repeats.
    double beat = 0.5;             ///< Seconds.
    std::bitset<12> key;           ///< Which notes it uses, by semitones above C.
    std::vector<ScoreNote> notes;  ///< By their starts. Never empty.
};

/// Throws std::runtime_error, whose message names the line, for a mistake. A note outside the key is one.
Score read_score(std::string_view text);

}  // namespace coop
