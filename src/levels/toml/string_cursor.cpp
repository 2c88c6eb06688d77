#include "levels/toml/string_cursor.hpp"

#include <charconv>

#include "levels/toml/tokens.hpp"
#include "text/unicode.hpp"

namespace coop {

StringCursor::StringCursor(std::string_view text, Source start) : source_(start), has_escapes_(text.starts_with('"')) {
    const Token token = Tokens(text).next();
    const auto quotes = static_cast<std::size_t>(token.quotes);
    rest_ = token.text.substr(0, token.text.size() - quotes);
    skip(quotes);
    if (quotes == 3 && rest_.starts_with('\n')) skip(1);
    skip_line_joins();
}

char32_t StringCursor::take() {
    char32_t character = 0;
    if (has_escapes_ && rest_.size() > 1 && rest_.front() == '\\') {
        character = take_escape();
    } else {
        const std::size_t before = rest_.size();
        character = take_character(rest_);
        offset_ += before - rest_.size();
        source_ = character == '\n' ? Source{source_.line + 1, 1} : Source{source_.line, source_.column + 1};
    }
    if (has_escapes_) skip_line_joins();
    return character;
}

void StringCursor::skip(std::size_t bytes) {
    const std::string_view skipped = rest_.substr(0, bytes);
    source_ = place_after(source_, skipped);
    offset_ += skipped.size();
    rest_.remove_prefix(skipped.size());
}

// A backslash at the end of a line stands for nothing, and takes the white space after it along.
void StringCursor::skip_line_joins() {
    while (has_escapes_ && rest_.starts_with('\\') && trimmed(rest_.substr(1, 1)).empty())
        skip(rest_.find_first_not_of(" \t\n", 1));
}

char32_t StringCursor::take_escape() {
    constexpr std::string_view letters = "btnfr", controls = "\b\t\n\f\r";
    const char letter = rest_[1];
    const std::string_view digits = rest_.substr(2, letter == 'u' ? 4 : letter == 'U' ? 8 : 0);
    skip(2 + digits.size());
    if (const std::size_t at = letters.find(letter); at != std::string_view::npos)
        return static_cast<char32_t>(controls[at]);
    std::uint32_t character = static_cast<unsigned char>(letter);
    std::from_chars(digits.data(), digits.data() + digits.size(), character, 16);
    return character;
}

}  // namespace coop
