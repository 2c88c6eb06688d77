#include "text/paragraphs.hpp"

#include <utf8proc.h>

#include "text/breaks.hpp"
#include "text/unicode.hpp"

namespace coop {

bool runs_right_to_left(std::string_view text) {
    for (int isolates = 0; !text.empty();) {
        const int type = utf8proc_get_property(static_cast<utf8proc_int32_t>(take_character(text)))->bidi_class;
        if (type == UTF8PROC_BIDI_CLASS_LRI || type == UTF8PROC_BIDI_CLASS_RLI || type == UTF8PROC_BIDI_CLASS_FSI)
            ++isolates;
        if (type == UTF8PROC_BIDI_CLASS_PDI && isolates > 0) --isolates;
        if (isolates > 0) continue;
        if (type == UTF8PROC_BIDI_CLASS_L) return false;
        if (type == UTF8PROC_BIDI_CLASS_R || type == UTF8PROC_BIDI_CLASS_AL) return true;
    }
    return false;
}

std::string with_direction(std::string_view line, bool right_to_left) {
    constexpr char32_t left_to_right_mark = 0x200E, right_to_left_mark = 0x200F;
    if (line.empty() || runs_right_to_left(line) == right_to_left) return std::string(line);
    return to_utf8(right_to_left ? right_to_left_mark : left_to_right_mark).append(line);
}

std::size_t guessed_lines(std::string_view text, float width) {
    std::size_t lines = 0;
    while (!text.empty()) lines += 1 + static_cast<std::size_t>(guessed_width(take_line(text)) / width);
    return lines;
}

}  // namespace coop
