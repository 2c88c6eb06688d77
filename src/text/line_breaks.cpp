#include "text/line_breaks.hpp"

#include "text/code_points.hpp"

namespace coop {
namespace {

constexpr std::string_view closing_marks = ",.;:!?)]}%，。、；：！？）］｝】》〉」』”’»…—·％～";
constexpr std::string_view opening_marks = "([{（［｛【《〈「『“‘«";

std::string_view character_at(std::string_view text, std::size_t at) {
    return text.substr(at, code_point_boundary(text, at + 1) - at);
}

/// Han characters, kana and their punctuation. UTF-8 sorts as its code points do.
bool is_unspaced_script(std::string_view character) {
    const auto within = [&](std::string_view first, std::string_view last) {
        return first <= character && character <= last;
    };
    return within("\u3001", "\u30FF") || within("\u3400", "\u9FFF") || within("\uFF01", "\uFF60");
}

bool is_among(std::string_view marks, std::string_view character) { return marks.find(character) != marks.npos; }

}  // namespace

std::size_t break_point(std::string_view text, std::size_t fitting) {
    if (fitting >= text.size()) return text.size();
    std::size_t within_a_word = 0;
    for (std::size_t at = fitting; at > 0; at = code_point_before(text, at)) {
        const std::string_view before = character_at(text, code_point_before(text, at)), after = character_at(text, at);
        if (after == " ") {
            if (!text.substr(at).starts_with(" —")) return at;  // A Russian dash stays with the word before it.
        } else if (!is_among(closing_marks, after) && !is_among(opening_marks, before) && before != " ") {
            if (is_unspaced_script(before) || is_unspaced_script(after)) return at;
            if (within_a_word == 0) within_a_word = at;
        }
    }
    return within_a_word > 0 ? within_a_word : fitting;
}

float guessed_width(std::string_view text) {
    constexpr float by_bytes[] = {0.58F, 0.7F, 1};  // Latin; Cyrillic and Greek; Chinese and Korean.
    float width = 0;
    for (std::size_t at = 0, bytes = 0; at < text.size(); at += bytes) {
        bytes = character_at(text, at).size();
        width += by_bytes[bytes < 3 ? bytes - 1 : 2];
    }
    return width;
}

}  // namespace coop
