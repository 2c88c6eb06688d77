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

}  // namespace coop
