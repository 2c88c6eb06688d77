#include "text/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include <array>
#include "text/unicode.hpp"

namespace coop {
namespace {

/// Each character of `fancy` looks like the one at the same index in `plain`.
struct LookAlikes {
    std::u32string_view fancy;
    std::string_view plain;
};

constexpr auto look_alikes = std::to_array<LookAlikes>({
    {U"аеорсухіјѕкԁһ", "aeopcyxijskdh"},
    {U"АВЕКМНОРСТУХІЈЅ", "ABEKMHOPCTYXIJS"},
    {U"οαεικνρυχ", "oaeikvpux"},
    {U"ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEZHIKMNOPTYX"},
    {U"“”„‟«»″", "\"\"\"\"\"\"\""},
    {U"‘’‚‛′´", "''''''"},
    {U"−‐‑‒–—―", "-------"},
    {U"、。【】∗×ˆ˜", ",.[]**^~"},
});

}  // namespace

char plain_form(char32_t character) {
    constexpr char32_t full_width_offset = U'！' - U'!';
    if (character < 0x80) return static_cast<char>(character);
    if (character >= U'！' && character <= U'～') return static_cast<char>(character - full_width_offset);
    if (category_of(character) == "Zs") return ' ';
    for (const auto& [fancy, plain] : look_alikes) {
        if (const std::size_t at = fancy.find(character); at != std::u32string_view::npos) return plain[at];
    }
    return 0;
}

std::string plain_form(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (const char ascii = plain_form(character)) {
            plain += ascii;
        } else if (!is_invisible(character)) {
            plain += to_utf8(character);
        }
    }
    return plain;
}

namespace {

constexpr int longest_word = 40;

/// How many letters must be added, dropped, changed or swapped with a neighbour to make `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> table((a.size() + 1) * (b.size() + 1));
    const auto cost = [&](std::size_t i, std::size_t j) -> std::size_t& { return table[i * (b.size() + 1) + j]; };
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            cost(i, j) = i + j;
            if (i == 0 || j == 0) continue;
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            cost(i, j) = std::min({cost(i - 1, j) + 1, cost(i, j - 1) + 1, cost(i - 1, j - 1) + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost(i, j) = std::min(cost(i, j), cost(i - 2, j - 2) + 1);
            }
        }
    }
    return table.back();
}

/// Whether `word` is `choice` with an ending. A short choice begins many other words: `back` and `background`.
bool extends(std::string_view word, std::string_view choice) {
    if (!word.starts_with(choice)) return false;
    const std::string_view ending = word.substr(choice.size());
    return choice.size() > 4 || ending.size() <= 1 || ending[0] < 'a' || ending == "es" || ending == "ed" ||
           ending == "ing";
}

/// How far `word` is from `choice`, if it is near enough to be a slip for it.
std::optional<std::size_t> slip(std::string_view word, std::string_view choice) {
    if (is_synonym(word, choice)) return 0;
    const auto [shorter, longer] = std::minmax({word.size(), choice.size()});
    // Two changed letters make another word of a short one: `spider` is no slip for `spikes`.
    const std::size_t allowed = shorter <= 4 ? 1 : longer / (shorter == longer ? 4 : 3);
    if (shorter >= 3 && (extends(word, choice) || choice.starts_with(word))) return longer - shorter;
    if (longer - shorter > allowed) return std::nullopt;
    // And one is enough for a very short one, if it is the first: `car` and `par`, `dx` and `x`.
    if (longer <= 3 && word.substr(0, 1) != choice.substr(0, 1) && !std::ranges::is_permutation(word, choice))
        return std::nullopt;
    const std::size_t distance = edit_distance(word, choice);
    return distance <= allowed && distance < longer ? std::optional(distance) : std::nullopt;
}

std::string_view family_of(char32_t character) {
    if (character >= 0x370 && character < 0x400) return "the Greek letter";
    if (character >= 0x400 && character < 0x530) return "the Cyrillic letter";
    if (character > 0xFF00 && character < 0xFF5F) return "the full-width";
    switch (plain_form(character)) {
        case '"':
        case '\'': return "the curly quote";
        case '-': return "the typographic dash";
        default: return "the character";
    }
}

}  // namespace

std::string in_quotes(std::string_view text) {
    const std::string_view start = first_characters(text, longest_word);
    return fmt::format("'{}{}'", printable(start), start.size() < text.size() ? "…" : "");
}

std::string one_of(Words words) {
    std::string list;
    for (std::size_t n = 0; n < words.size(); ++n) {
        if (n > 0) list += n + 1 == words.size() ? " or " : ", ";
        list += words[n];
    }
    return list;
}

std::string with_commas(double number) {
    std::string text = fmt::format("{}", number);
    if (text.find_first_of("en") != std::string::npos) return text;
    const std::size_t first_digit = text.front() == '-' ? 1 : 0;
    for (std::size_t at = std::min(text.find('.'), text.size()); at > first_digit + 3;) text.insert(at -= 3, ",");
    return text;
}

std::string describe_character(char32_t character) {
    if (character >= ' ' && character < 0x7F) return in_quotes(to_utf8(character));
    const std::string code = fmt::format("(U+{:04X})", static_cast<std::uint32_t>(character));
    if (character < 0xA0) return "a control character " + code;
    if (is_invisible(character)) return "an invisible character " + code;
    if (plain_form(character) == ' ') return "a non-breaking or wide space " + code;
    return fmt::format("{} {} {}", family_of(character), in_quotes(to_utf8(character)), code);
}

std::optional<std::size_t> closest(std::string_view word, Words choices) {
    const std::string plain = lower_case(plain_form(first_characters(word, longest_word)));
    std::optional<std::size_t> best, least;
    for (std::size_t n = 0; n < choices.size(); ++n) {
        const std::optional<std::size_t> distance = slip(plain, choices[n]);
        if (!distance || (least && *least <= *distance)) continue;
        best = n;
        least = distance;
    }
    return best;
}

std::string did_you_mean(std::string_view word, std::string_view choice) {
    std::string question = fmt::format("did you mean '{}'?", choice);
    while (!word.empty()) {
        const char32_t character = take_character(word);
        if (character >= 0x80 && (plain_form(character) != 0 || is_invisible(character))) {
            return fmt::format("it has {} in it; {}", describe_character(character), question);
        }
    }
    return question;
}

std::string suggest(std::string_view word, Words choices) {
    const std::string lower = lower_case(first_characters(word, longest_word));
    std::vector<std::string> meanings;
    for (const std::string_view choice : choices) {
        if (is_synonym(lower, choice)) meanings.push_back(in_quotes(choice));
    }
    if (meanings.size() > 1)
        return fmt::format("did you mean {}?", one_of(std::vector<std::string_view>(meanings.begin(), meanings.end())));
    const std::optional<std::size_t> near = closest(word, choices);
    return near ? did_you_mean(word, choices[*near]) : "use " + one_of(choices);
}

}  // namespace coop
