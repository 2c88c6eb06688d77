// Just enough of TOML's syntax to tell strings and comments from the rest, before toml++ sees the text.
// It takes curly quotes and full-width signs for what they look like, so that they can be named.
#pragma once

#include <string_view>

#include "text/source.hpp"

namespace coop {

struct Token {
    enum Type : std::uint8_t {
        End,
        Space,
        LineEnd,  ///< One or more.
        Comment,
        String,
        OpenString,  ///< One that is never closed.
        Sign,        ///< One of [ ] { } = ,
        Word,        ///< Anything else: a bare key, dots included, or a number.
    };

    Type type = End;
    std::string_view text;
    Source source;
    char sign = 0;   ///< The plain form of its first character.
    int quotes = 0;  ///< How many quotes begin a string: 1 or 3.

    bool is(char wanted) const { return type == Sign && sign == wanted; }
};

/// Copy it to look ahead.
class Tokens {
public:
    explicit Tokens(std::string_view text, Source start = {1, 1}) : rest_(text), place_(start) {}

    Token next();
    /// The next token that is not a space.
    Token next_non_space();

private:
    std::string_view rest_;
    Source place_;
};

// ---- toml++ gives a string's value, but not where each of its characters was written. A map needs that, to point at a
// wrong tile and to let the editor change one.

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
