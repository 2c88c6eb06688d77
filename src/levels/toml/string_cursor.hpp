// toml++ gives a string's value, but not where each of its characters was written. A map needs that, to point at a
// wrong tile and to let the editor change one.
#pragma once

#include <string_view>

#include "text/source.hpp"

namespace coop {

/// Reads the value of a TOML string a character at a time, with escapes undone. Copy it to look ahead.
class StringCursor {
public:
    /// `text` begins with the opening quotes of a well-formed string, which are at `start`.
    StringCursor(std::string_view text, Source start);

    bool at_end() const { return rest_.empty(); }
    /// Where the next character, or else the closing quotes, were written: in the file, and in bytes into `text`.
    Source source() const { return source_; }
    std::size_t offset() const { return offset_; }

    /// The next character. There must be one.
    char32_t take();

private:
    void skip(std::size_t bytes);
    void skip_line_joins();
    char32_t take_escape();

    std::string_view rest_;
    Source source_;
    std::size_t offset_ = 0;
    bool has_escapes_;
};

}  // namespace coop
