#include "sound/harmony.hpp"

#include <algorithm>
#include <cctype>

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

}  // namespace coop
