// A tune as a list of notes, and reading one from its text. docs/architecture.md describes the notation.
#pragma once

#include <bitset>
#include <string_view>
#include <vector>

#include "sound/instruments.hpp"

namespace coop {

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
