#include "sound/score.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <map>
#include <span>
#include <stdexcept>
#include <string>

namespace coop {
namespace {

struct ChordQuality {
    std::string_view suffix;
    std::array<int, 4> intervals;
};

constexpr auto chord_qualities = std::to_array<ChordQuality>({{"", {0, 4, 7, 12}},
                                                              {"m", {0, 3, 7, 12}},
                                                              {"7", {0, 4, 7, 10}},
                                                              {"m7", {0, 3, 7, 10}},
                                                              {"maj7", {0, 4, 7, 11}},
                                                              {"6", {0, 4, 7, 9}},
                                                              {"sus", {0, 5, 7, 12}}});

int at_or_above(int lowest, int pitch_class) { return lowest + (pitch_class + 12 - lowest % 12) % 12; }

using ScoreWords = std::span<const std::string_view>;

/// One word of a phrase. Times are in bars from the start of the phrase.
struct PhraseStep {
    std::string_view word;
    double start, end;
    int line;
};

struct Phrase {
    std::vector<PhraseStep> steps;
    int bars = 0;
};

struct Performer {
    const Instrument* instrument;  ///< Null for the drummer.
    float volume, pan;
    int lowest;  ///< The pitch above which it plays chords.
};

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;)
        at += pieces.emplace_back(text.substr(at, text.find_first_of(separators, at) - at)).size();
    return pieces;
}

std::optional<int> whole_number(std::string_view word) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
    return number;
}

class ScoreReader {
public:
    Score read(std::string_view text) {
        for (std::size_t at = 0; at < text.size();) {
            const std::string_view line = text.substr(at, text.find('\n', at) - at);
            at += line.size() + 1;
            ++line_;
            const std::vector<std::string_view> words = split_at(line, " \t\r");
            if (!words.empty() && !words[0].starts_with('#')) read_line(words[0], ScoreWords(words).subspan(1));
        }
        if (score_.notes.empty()) fail(line_, "play", "must give some notes before the end");
        std::ranges::stable_sort(score_.notes, {}, &ScoreNote::start);
        return std::move(score_);
    }

private:
    [[noreturn]] static void fail(int line, std::string_view word, std::string_view fault) {
        throw std::runtime_error("line " + std::to_string(line) + ": '" + std::string(word) + "' " +
                                 std::string(fault));
    }

    int number(std::string_view word, int least, int most) const {
        const std::optional<int> value = whole_number(word);
        if (value && *value >= least && *value <= most) return *value;
        fail(line_, word, "must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }

    template <class Value>
    const Value& named(const std::map<std::string_view, Value>& all, std::string_view name, const char* what) const {
        const auto found = all.find(name);
        if (found == all.end()) fail(line_, name, std::string("is not a ") + what + " above this line");
        return found->second;
    }

    void read_line(std::string_view head, ScoreWords rest) {
        if (rest.empty()) fail(line_, head, "needs something after it");
        if (head.ends_with(':')) return add_bars(phrases_[head.substr(0, head.size() - 1)], rest);
        if (head == "voice") return add_player(rest);
        if (head == "play") return add_part(rest);
        if (head == "key") return set_key(rest);
        if (head == "tempo") {
            score_.beat = 60.0 / number(rest[0], 30, 300);
        } else if (head == "beats") {
            beats_ = number(rest[0], 2, 12);
        } else if (head == "swing") {
            swing_ = number(rest[0], 50, 75) / 100.0;
        } else if (head == "volume") {
            volume_ = static_cast<float>(number(rest[0], 1, 200)) / 100;
        } else {
            fail(line_, head, "is not tempo, beats, swing, volume, key, voice, play or a phrase's name and a colon");
        }
    }

    void set_key(ScoreWords names) {
        for (const std::string_view name : names) {
            const std::optional<int> pitch_class = pitch_class_named(name);
            if (!pitch_class) fail(line_, name, "is not a note such as f#");
            score_.key.set(static_cast<std::size_t>(*pitch_class));
        }
    }

    void add_player(ScoreWords words) {
        if (words.size() < 3) fail(line_, "voice", "needs an instrument, a volume and a pan");
        const Instrument* instrument = nullptr;
        for (const Instrument& each : instruments)
            if (each.name == words[0]) instrument = &each;
        if (instrument == nullptr && words[0] != "drums") fail(line_, words[0], "is not an instrument");
        const std::optional<int> lowest = pitch_named(words.size() > 3 ? words[3] : "g3");
        if (!lowest) fail(line_, words[3], "is not a note such as f#4");
        players_[words[0]] = {instrument, static_cast<float>(number(words[1], 1, 200)) / 100,
                              static_cast<float>(number(words[2], -100, 100)) / 100, *lowest};
    }

    void add_bars(Phrase& phrase, ScoreWords words) const {
        ScoreWords bar;
        for (auto from = words.begin(); from != words.end();) {
            const auto to = std::find(from, words.end(), "|");
            if (to == from) fail(line_, "|", "needs a bar before it");
            if (*from != "%" || bar.empty()) bar = {from, to};
            add_bar(phrase, bar);
            from = to == words.end() ? to : to + 1;
        }
    }

    /// The words share the bar evenly, and the pieces of a word with commas share that word's time.
    void add_bar(Phrase& phrase, ScoreWords words) const {
        double start = phrase.bars++;
        for (const std::string_view word : words) {
            const std::vector<std::string_view> pieces = split_at(word, ",");
            for (const std::string_view piece : pieces) {
                const double end = start + 1 / static_cast<double>(words.size() * pieces.size());
                if (piece != "-") {
                    phrase.steps.push_back({piece, start, end, line_});
                } else if (!phrase.steps.empty()) {
                    phrase.steps.back().end = end;
                }
                start = end;
            }
        }
    }

    /// A part lasts as long as its chords. A shorter phrase repeats, and a longer one is cut off.
    void add_part(ScoreWords words) {
        const Phrase& chords = named(phrases_, words[0], "phrase");
        for (std::string_view word : words.subspan(1)) {
            const int shift = word.ends_with('+') ? 12 : word.ends_with('-') ? -12 : 0;
            if (shift != 0) word.remove_suffix(1);
            const std::vector<std::string_view> pair = split_at(word, "=");
            if (pair.size() != 2) fail(line_, word, "must be a voice and a phrase, such as flute=verse");
            const Performer& player = named(players_, pair[0], "voice");
            const Phrase& phrase = named(phrases_, pair[1], "phrase");
            for (int bar = 0; bar < chords.bars; bar += phrase.bars) {
                for (PhraseStep step : phrase.steps) {
                    step.start += bar;
                    step.end = std::min<double>(step.end + bar, chords.bars);
                    if (step.word != "." && step.start < chords.bars - hair) add_step(player, step, chords, shift);
                }
            }
        }
        score_.seconds += seconds_at(chords.bars);
    }

    void add_step(const Performer& player, const PhraseStep& step, const Phrase& chords, int shift) {
        // Notes between the beats are a little softer, as a player makes them.
        const double beat = step.start * beats_;
        const float accent = std::abs(beat - std::round(beat)) < hair ? 1 : 0.82F;
        const double start = seconds_at(step.start);
        ScoreNote note{.start = score_.seconds + start,
                       .length = static_cast<float>(seconds_at(step.end) - start),
                       .instrument = player.instrument,
                       .volume = volume_ * player.volume * accent,
                       .pan = player.pan};
        if (player.instrument == nullptr) return add_drums(note, step);
        const std::vector<int> pitches = pitches_of(step, chords, player.lowest);
        note.volume /= std::sqrt(static_cast<float>(pitches.size()));
        for (const int pitch : pitches) {
            if (!score_.key[static_cast<std::size_t>(pitch % 12)])
                fail(step.line, step.word, "goes outside the key, as played on line " + std::to_string(line_));
            note.pitch = pitch + shift;
            score_.notes.push_back(note);
            // A chord is spread from side to side.
            note.pan = std::clamp(note.pan - std::copysign(0.2F, player.pan), -1.F, 1.F);
        }
    }

    void add_drums(ScoreNote note, const PhraseStep& step) {
        const float pan = note.pan;
        for (const char letter : step.word) {
            note.drum = nullptr;
            for (const Drum& drum : drum_kit)
                if (drum.letter == letter) note.drum = &drum;
            if (note.drum == nullptr) fail(step.line, step.word, "has a letter that is not a drum");
            note.pan = std::clamp(pan + note.drum->pan, -1.F, 1.F);
            score_.notes.push_back(note);
        }
    }

    static std::vector<int> pitches_of(const PhraseStep& step, const Phrase& chords, int lowest) {
        if (const std::optional<int> pitch = pitch_named(step.word)) return {*pitch};
        const auto now = std::ranges::upper_bound(chords.steps, step.start + hair, {}, &PhraseStep::end);
        if (now == chords.steps.end()) fail(step.line, step.word, "has no chord under it");
        const std::optional<Chord> chord = chord_named(now->word);
        if (!chord) fail(now->line, now->word, "is not a chord such as F#m7");
        if (step.word == "*") return close_voicing(*chord, lowest);
        const bool below = step.word.starts_with('_');
        const auto pitch = chord_degree(*chord, whole_number(step.word.substr(below ? 1 : 0)).value_or(0), lowest);
        if (!pitch) fail(step.line, step.word, "is not a note such as f#4, a chord's degree such as 5, or *");
        return {below ? *pitch - 12 : *pitch};
    }

    /// Swing stretches the first half of each beat and squeezes the second.
    double seconds_at(double bars) const {
        const double beats = bars * beats_, whole = std::floor(beats), part = beats - whole;
        return score_.beat * (whole + (part < 0.5 ? 2 * swing_ * part : 1 - 2 * (1 - swing_) * (1 - part)));
    }

    static constexpr double hair = 1e-6;  ///< Thirds of a bar do not add up exactly.

    Score score_;
    int line_ = 0, beats_ = 4;
    double swing_ = 0.5;
    float volume_ = 1;
    std::map<std::string_view, Phrase> phrases_;
    std::map<std::string_view, Performer> players_;
};

}  // namespace

std::optional<int> pitch_class_named(std::string_view name) {
    if (name.empty()) return std::nullopt;
    constexpr std::string_view keyboard = "c d ef g a b";
    const std::size_t white = keyboard.find(static_cast<char>(std::tolower(static_cast<unsigned char>(name[0]))));
    const std::string_view sign = name.substr(1);
    if (white == std::string_view::npos || (!sign.empty() && sign != "#" && sign != "b")) return std::nullopt;
    return (static_cast<int>(white) + (sign == "#" ? 1 : sign == "b" ? 11 : 0)) % 12;
}

std::optional<int> pitch_named(std::string_view name) {
    if (name.empty() || name.back() < '0' || name.back() > '7') return std::nullopt;
    const std::optional<int> pitch_class = pitch_class_named(name.substr(0, name.size() - 1));
    if (!pitch_class) return std::nullopt;
    return 12 * (name.back() - '0' + 1) + *pitch_class;
}

std::optional<Chord> chord_named(std::string_view name) {
    for (const ChordQuality& quality : chord_qualities) {
        if (!name.ends_with(quality.suffix)) continue;
        if (const auto root = pitch_class_named(name.substr(0, name.size() - quality.suffix.size())))
            return Chord{*root, quality.intervals};
    }
    return std::nullopt;
}

std::optional<int> chord_degree(const Chord& chord, int degree, int lowest) {
    if (degree < 1 || degree > 22) return std::nullopt;
    const int octaves = (degree - 1) / 7, steps = (degree - 1) % 7;
    if (steps % 2 != 0) return std::nullopt;
    return at_or_above(lowest, chord.root) + 12 * octaves + chord.intervals[static_cast<std::size_t>(steps / 2)];
}

std::vector<int> close_voicing(const Chord& chord, int lowest) {
    std::vector<int> pitches;
    for (const int interval : chord.intervals)
        if (interval < 12) pitches.push_back(at_or_above(lowest, chord.root + interval));
    std::ranges::sort(pitches);
    return pitches;
}

Score read_score(std::string_view text) { return ScoreReader().read(text); }

}  // namespace coop
