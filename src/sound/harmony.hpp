// The names of notes and chords, and the pitches in a chord. Pitches are as MIDI counts them.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace coop {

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

}  // namespace coop
