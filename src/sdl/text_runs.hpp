// Cuts a line of text into runs that can each be drawn in one call: one font, one script and one direction.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace coop {

struct TextRun {
    std::string text;  ///< In reading order, as a shaper wants it.
    std::size_t font = 0;
    std::string script;  ///< Its ISO 15924 code, such as "Latn".
    bool right_to_left = false;
};

/// The best font that has all of `characters`, if any has. With `as_emoji`, a colour font is the best.
using FontFinder = std::function<std::optional<std::size_t>(std::u32string_view characters, bool as_emoji)>;

/// The runs of a line of UTF-8 from left to right, by Unicode's bidirectional algorithm. What no font has goes to
/// font 0, and control characters become spaces.
std::vector<TextRun> text_runs(std::string_view line, const FontFinder& find_font);

}  // namespace coop
