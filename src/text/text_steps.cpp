#include "text/text_steps.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <utility>

#include "text/code_points.hpp"

namespace coop {
namespace {

using CodeRange = std::pair<char32_t, char32_t>;

constexpr char32_t emoji_joiner = 0x200D;
/// Accents, Hebrew and Arabic vowels, the joiner, Japanese voicing marks, variation selectors, skin tones and tags.
constexpr auto attached_marks = std::to_array<CodeRange>({{0x300, 0x36F},
                                                          {0x591, 0x5BD},
                                                          {0x64B, 0x65F},
                                                          {emoji_joiner, emoji_joiner},
                                                          {0x20D0, 0x20FF},
                                                          {0x3099, 0x309A},
                                                          {0xFE00, 0xFE0F},
                                                          {0x1F3FB, 0x1F3FF},
                                                          {0xE0020, 0xE01EF}});
constexpr auto flag_halves = std::to_array<CodeRange>({{0x1F1E6, 0x1F1FF}});
/// Spaces and punctuation beyond ASCII.
constexpr auto word_gaps = std::to_array<CodeRange>(
    {{0xA0, 0xBF}, {0x2000, 0x206F}, {0x3000, 0x3004}, {0x3008, 0x301F}, {0xFF01, 0xFF0F}, {0xFF1A, 0xFF1F}});

bool is_among(char32_t code, std::span<const CodeRange> ranges) {
    return std::ranges::any_of(ranges, [&](CodeRange range) { return range.first <= code && code <= range.second; });
}

char32_t code_point_at(std::string_view text, std::size_t at) {
    const auto first = static_cast<unsigned char>(text[at]);
    char32_t code = first & (first < 0x80 ? 0x7FU : first < 0xE0 ? 0x1FU : first < 0xF0 ? 0x0FU : 0x07U);
    while (is_inside_code_point(text, ++at)) code = code << 6 | (static_cast<unsigned char>(text[at]) & 0x3FU);
    return code;
}

bool is_caret_stop(std::string_view text, std::size_t at) {
    if (at == 0 || at >= text.size()) return true;
    if (is_inside_code_point(text, at)) return false;
    const char32_t code = code_point_at(text, at);
    if (is_among(code, attached_marks) || code_point_at(text, code_point_before(text, at)) == emoji_joiner)
        return false;
    if (!is_among(code, flag_halves)) return true;
    bool starts_a_flag = true;
    while (at > 0 && is_among(code_point_at(text, at = code_point_before(text, at)), flag_halves))
        starts_a_flag = !starts_a_flag;
    return starts_a_flag;
}

bool is_in_a_word(std::string_view text, std::size_t at) {
    const char32_t code = code_point_at(text, at);
    return code < 0x80 ? std::isalnum(static_cast<int>(code)) != 0 || code == '_' : !is_among(code, word_gaps);
}

}  // namespace

std::size_t next_character(std::string_view text, std::size_t at) {
    if (at >= text.size()) return text.size();
    ++at;
    while (!is_caret_stop(text, at)) ++at;
    return at;
}

std::size_t previous_character(std::string_view text, std::size_t at) {
    if (at == 0) return 0;
    --at;
    while (!is_caret_stop(text, at)) --at;
    return at;
}

std::size_t next_word(std::string_view text, std::size_t at) {
    for (const bool word : {false, true}) {
        while (at < text.size() && is_in_a_word(text, at) == word) at = next_character(text, at);
    }
    return at;
}

std::size_t previous_word(std::string_view text, std::size_t at) {
    for (const bool word : {false, true}) {
        while (at > 0 && is_in_a_word(text, previous_character(text, at)) == word) at = previous_character(text, at);
    }
    return at;
}

std::size_t after_code_points(std::string_view text, int count) {
    std::size_t at = 0;
    for (; count > 0 && at < text.size(); --count) at = code_point_boundary(text, at + 1);
    return at;
}

}  // namespace coop
