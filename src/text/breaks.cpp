#include "text/breaks.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "text/unicode.hpp"

namespace coop {
namespace {

/// In code points. No script needs more, and a letter under a million accents must not be measured whole.
constexpr int longest_grapheme = 64;

utf8proc_int32_t code_point_at(std::string_view text, std::size_t at) {
    text.remove_prefix(at);
    return static_cast<utf8proc_int32_t>(take_character(text));
}

std::size_t after_code_point(std::string_view text, std::size_t at) {
    return at + first_characters(text.substr(at), 1).size();
}

std::size_t before_code_point(std::string_view text, std::size_t at) {
    for (--at; at > 0 && continues_character(text[at]);) --at;
    return at;
}

std::string_view category_at(std::string_view text, std::size_t at) {
    return category_of(static_cast<char32_t>(code_point_at(text, at)));
}

bool is_in_a_word(std::string_view text, std::size_t at) {
    const std::string_view category = category_at(text, at);
    return category.find_first_of("LNM") == 0 || category == "Pc" || category == "So";
}

/// Chinese and Japanese have no spaces, and a line may end beside any of their characters. Korean is as wide, but has.
bool is_unspaced(std::string_view text, std::size_t at) {
    const utf8proc_property_t& property = *utf8proc_get_property(code_point_at(text, at));
    return property.charwidth == 2 && property.boundclass == UTF8PROC_BOUNDCLASS_OTHER;
}

}  // namespace

std::size_t next_character(std::string_view text, std::size_t at) {
    utf8proc_int32_t state = 0;
    for (int count = 0; at < text.size() && count < longest_grapheme; ++count) {
        const utf8proc_int32_t before = code_point_at(text, at);
        at = after_code_point(text, at);
        if (at < text.size() && utf8proc_grapheme_break_stateful(before, code_point_at(text, at), &state)) break;
    }
    return std::min(at, text.size());
}

// Graphemes can only be found forwards, so this backs up to a place that is a boundary whatever came before it.
std::size_t previous_character(std::string_view text, std::size_t at) {
    constexpr utf8proc_int32_t emoji_joiner = 0x200D;
    if (at == 0) return 0;
    std::size_t start = before_code_point(text, at);
    for (int count = 1; start > 0 && count < longest_grapheme; ++count) {
        const utf8proc_int32_t before = code_point_at(text, before_code_point(text, start));
        if (before != emoji_joiner && utf8proc_grapheme_break(before, code_point_at(text, start))) break;
        start = before_code_point(text, start);
    }
    for (std::size_t next = 0; (next = next_character(text, start)) < at;) start = next;
    return start;
}

std::size_t character_boundary(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : next_character(text, previous_character(text, at));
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

std::size_t break_point(std::string_view text, std::size_t fitting) {
    if (fitting >= text.size()) return text.size();
    const auto opens = [&](std::size_t at) { return category_at(text, at) == "Ps" || category_at(text, at) == "Pi"; };
    std::size_t within_a_word = 0;
    for (std::size_t at = fitting, before = 0; at > 0; at = before) {
        before = previous_character(text, at);
        const bool closes = category_at(text, at).starts_with('P') && !opens(at);
        if (text[at] == ' ') {
            if (!text.substr(at).starts_with(" —")) return at;  // A Russian dash stays with the word before it.
        } else if (!closes && !opens(before) && text[before] != ' ') {
            if (is_unspaced(text, before) || is_unspaced(text, at)) return at;
            if (within_a_word == 0) within_a_word = at;
        }
    }
    return within_a_word > 0 ? within_a_word : fitting;
}

float guessed_width(std::string_view text) {
    float width = 0;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        width += character < 0x80 ? 0.58F : character < 0x800 ? 0.7F : 1;  // Latin; Cyrillic; Chinese and Korean.
    }
    return width;
}

}  // namespace coop
