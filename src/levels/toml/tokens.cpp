#include "levels/toml/tokens.hpp"
#include <algorithm>
#include <array>
#include <charconv>
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

constexpr Token::Type type_begun_by(char sign) {
    switch (sign) {
        case ' ':
        case '\t': return Token::Space;
        case '\n': return Token::LineEnd;
        case '#': return Token::Comment;
        case '"':
        case '\'': return Token::String;
        case '[':
        case ']':
        case '{':
        case '}':
        case '=':
        case ',': return Token::Sign;
        default: return Token::Word;
    }
}

inline char first_sign(std::string_view text) {
    if (text.empty()) return 0;
    return is_ascii(text.front()) ? text.front() : plain_form(take_character(text));
}

/// Every byte of a file passes through here, so plain ASCII is looked up in a table.
void take_run(std::string_view& text, Token::Type type) {
    static constexpr auto ascii_types = [] {
        std::array<Token::Type, 128> types{};
        for (std::size_t n = 0; n < types.size(); ++n) types[n] = type_begun_by(static_cast<char>(n));
        return types;
    }();
    std::string_view rest = text;
    while (!rest.empty() && ascii_types[static_cast<unsigned char>(first_sign(rest))] == type) take_character(rest);
    text = rest;
}

/// Takes up to `most` of `quote` from `text`, and returns how many there were.
int take_quotes(std::string_view& text, char quote, int most, bool curly_too) {
    int count = 0;
    for (; count < most && (curly_too ? first_sign(text) == quote : text.starts_with(quote)); ++count)
        take_character(text);
    return count;
}

/// Takes a string's content and closing quotes from `text`, and returns whether it was closed.
bool take_until_closed(std::string_view& text, const Token& token, bool curly_too) {
    while (!text.empty() && (token.quotes == 3 || text.front() != '\n')) {
        // Most of a long string needs no closer look.
        const auto is_ordinary = [&](char byte) {
            return is_ascii(byte) && byte != token.sign && byte != '\\' && byte != '\n';
        };
        if (const auto end = std::ranges::find_if_not(text, is_ordinary); end != text.begin()) {
            text = {end, text.end()};
            continue;
        }
        // Up to two more quotes may stand just inside the closing three.
        const int count = take_quotes(text, token.sign, token.quotes == 3 ? 5 : 1, curly_too);
        if (count >= token.quotes) return true;
        if (count > 0) continue;
        if (take_character(text) == '\\' && token.sign == '"' && !text.empty() && text.front() != '\n')
            take_character(text);
    }
    return false;
}

void take_string(std::string_view& text, Token& token) {
    const bool straight = text.front() == token.sign;
    std::string_view after_three = text;
    token.quotes = take_quotes(after_three, token.sign, 3, !straight) == 3 ? 3 : 1;
    take_quotes(text, token.sign, token.quotes, true);
    // Curly quotes inside a well-formed string are its text. They only close one that nothing else does.
    if (std::string_view rest = text; straight && take_until_closed(rest, token, false)) {
        text = rest;
    } else if (!take_until_closed(text, token, true)) {
        token.type = Token::OpenString;
    }
}

}  // namespace

Token Tokens::next() {
    if (rest_.empty()) return {.text = rest_, .source = place_};
    const char sign = first_sign(rest_);
    Token token{type_begun_by(sign), rest_, place_, sign};
    if (token.type == Token::String) {
        take_string(rest_, token);
    } else if (token.type == Token::Comment) {
        rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size()));
    } else if (token.type == Token::Sign) {
        take_character(rest_);
    } else {
        take_run(rest_, token.type);
    }
    token.text.remove_suffix(rest_.size());
    place_ = place_after(place_, token.text);
    return token;
}

Token Tokens::next_non_space() {
    const Token token = next();
    return token.type == Token::Space ? next() : token;
}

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
