#include "levels/toml/parse.hpp"

#include <fmt/format.h>

#include "levels/toml/tokens.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

#include <algorithm>

namespace coop {
namespace {

constexpr std::string_view digits = "0123456789";

bool all_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return is_ascii(byte); });
}

/// Whether a long string ends on a line like `map = '''`: the quotes that were meant to open the next one.
bool swallows_next_key(const Token& token) {
    const std::size_t last_line = token.text.rfind('\n');
    if (token.quotes != 3 || last_line == std::string_view::npos) return false;
    Tokens line(token.text.substr(last_line + 1));
    const std::string key = lower_case(line.next_non_space().text);
    return (key == "map" || key == "name" || key == "hint" || key == "author") && line.next_non_space().is('=');
}

class Mender {
public:
    Mender(std::string_view text, Findings& findings) : tokens_(text), findings_(findings), uncopied_(text) {}

    std::string run() && {
        for (Token token = tokens_.next(); token.type != Token::End && !findings_.stopped(); token = tokens_.next()) {
            switch (token.type) {
                case Token::String:
                case Token::OpenString: mend_string(token); break;
                case Token::Sign: mend_sign(token); break;
                case Token::Word: mend_word(token); break;
                case Token::Comment: mend_characters(first_characters(token.text, 1), token.source); break;
                default: mend_characters(token.text, token.source);
            }
            if (token.type != Token::Space) previous_ = token;
        }
        return std::move(mended_.append(uncopied_));
    }

private:
    /// `part` is a view of the text, further on than the last. Whatever is not replaced stays as it is.
    void replace(std::string_view part, std::string_view with) {
        mended_.append(uncopied_.begin(), part.begin()).append(with);
        uncopied_ = {part.end(), uncopied_.end()};
    }

    void warn_of_paste(char32_t character, Source at) {
        if (warned_of_paste_) return;
        warned_of_paste_ = true;
        findings_.warning(at, describe_character(character) +
                                  " was read as a plain space, here and wherever else one stands; retype it");
    }

    void mend_characters(std::string_view text, Source at) {
        if (!all_ascii(text)) mend_look_alikes(text, at);
    }

    void mend_look_alikes(std::string_view text, Source at) {
        bool seen_any = false;
        for (; !text.empty() && !findings_.stopped(); ++at.column) {
            const std::string_view bytes = first_characters(text, 1);
            const char32_t character = take_character(text);
            const char plain = plain_form(character);
            std::string_view ahead = text;
            const bool at_edge = !seen_any || ahead.empty() || is_invisible(take_character(ahead));
            seen_any |= !is_invisible(character);
            if (character < 0x80) continue;
            if (plain == ' ' || (is_invisible(character) && at_edge)) {
                warn_of_paste(character, at);
                replace(bytes, " ");
            } else if (plain != 0) {
                findings_.error(
                    at, fmt::format("{} only looks like '{}'; retype it", describe_character(character), plain));
                replace(bytes, {&plain, 1});
            } else {
                findings_.fatal(at, describe_character(character) + " cannot stand inside a word or number; delete it");
            }
        }
    }

    void mend_word(const Token& token) {
        const std::string_view word = token.text;
        // Only a word that is ASCII once mended is a typing slip. Any other is foreign text that lacks its quotes.
        if (!all_ascii(word) && all_ascii(plain_form(word))) return mend_characters(word, token.source);
        if (word.starts_with("```") && previous_.type == Token::LineEnd && all_ascii(word)) {
            findings_.warning(token.source, "this ``` fence came along from a chat or web page; delete it");
            replace(word, std::string(word.size(), ' '));
        } else if (previous_.is('=') && word.size() >= 4 &&
                   (lower_case(word) == "true" || lower_case(word) == "false")) {
            replace(word, lower_case(word));
        }
    }

    void mend_string(const Token& token) {
        const std::string quotes(static_cast<std::size_t>(token.quotes), token.sign);
        if (token.type == Token::OpenString || swallows_next_key(token)) {
            return findings_.fatal(
                token.source,
                token.quotes == 3
                    ? fmt::format("this {0} is never closed; end the text with {0} on a line of its own", quotes)
                    : fmt::format("this quote is never closed; end the text with {} on the same line, or use ''' for "
                                  "several lines",
                                  quotes));
        }
        if (token.text.starts_with(quotes) && token.text.ends_with(quotes)) return;
        findings_.error(token.source,
                        fmt::format("curly quotes cannot enclose text; use straight ones: {0}...{0}", quotes));
        std::string_view inside = token.text.substr(first_characters(token.text, token.quotes).size());
        for (int n = 0; n < token.quotes; ++n) {
            while (continues_character(inside.back())) inside.remove_suffix(1);
            inside.remove_suffix(1);
        }
        replace(token.text, quotes + std::string(inside) + quotes);
    }

    /// In a list, 1,5 is two numbers. Anywhere else it can only be one.
    bool is_decimal_comma(const Token& comma) const {
        const bool follows_digits = previous_.type == Token::Word && previous_.text.end() == comma.text.begin() &&
                                    previous_.text.find_first_not_of("+-0123456789") == std::string_view::npos;
        if (!follows_digits || open_.ends_with('[')) return false;
        Tokens ahead = tokens_;
        return ahead.next().text.find_first_of(digits) == 0 && !ahead.next_non_space().is('=');
    }

    void mend_decimal_comma(const Token& comma) {
        const std::string_view before = first_characters(previous_.text, 20),
                               after = first_characters(Tokens(tokens_).next().text, 20);
        // 1,000 is a thousand to some and one to others.
        const bool thousands = after.size() == 3 && after.find_first_not_of(digits) == std::string_view::npos;
        const std::string fraction = printable(fmt::format("{}.{}", before, after));
        findings_.error(
            comma.source,
            thousands ? fmt::format("a number cannot have a comma in it; write {}{}, or {} if it is a decimal comma",
                                    before, after, fraction)
                      : "a decimal comma cannot be used; write " + fraction);
        replace(comma.text, thousands ? "_" : ".");
    }

    void mend_sign(const Token& token) {
        if (token.is('[') || token.is('{')) open_ += token.sign;
        if ((token.is(']') || token.is('}')) && !open_.empty()) open_.pop_back();
        if (token.is(',') && is_decimal_comma(token)) {
            mend_decimal_comma(token);
        } else if (token.is(',') && open_.ends_with('{') && Tokens(tokens_).next_non_space().is('}')) {
            findings_.error(token.source, "a trailing comma is not allowed in { }; delete it");
            replace(token.text, " ");
        } else {
            mend_characters(token.text, token.source);
        }
    }

    Tokens tokens_;
    Findings& findings_;
    std::string_view uncopied_;
    std::string mended_;
    std::string open_;                ///< The brackets that are open, innermost last.
    Token previous_{Token::LineEnd};  ///< The last token that was not a space.
    bool warned_of_paste_ = false;
};

}  // namespace

std::string mend_typing(std::string_view text, Findings& findings) { return Mender(text, findings).run(); }

}  // namespace coop
