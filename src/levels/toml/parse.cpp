#include "levels/toml/parse.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <string>
#include <vector>

#include "game/kinds.hpp"
#include "levels/toml/tokens.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

// ---- toml++ says what it expected. This says what the author did, and how to mend it.

struct SyntaxError {
    Source source;
    std::string message;
};

/// The tokens round an error. Spaces and comments are passed over, and so are line ends for `before`.
struct Context {
    Token before, at, after;
    Token closed;                     ///< The opening bracket of the pair that was closed last.
    std::vector<Token> open;          ///< The brackets that `at` is inside.
    bool brace_closes_later = false;  ///< A } follows on the line, before any {.

    bool inside(char bracket) const { return !open.empty() && open.back().is(bracket); }
    bool expects_value() const {
        return (before.is('=') && before.source.line == at.source.line) ||
               (inside('[') && (before.is('[') || before.is(',')));
    }
};

Context context_at(std::string_view text, Source place) {
    Context context;
    Tokens tokens(text);
    for (context.at = tokens.next_non_space(); context.at.type != Token::End; context.at = tokens.next_non_space()) {
        const Token& token = context.at;
        if (place < place_after(token.source, token.text)) break;
        if (token.is('[') || token.is('{')) context.open.push_back(token);
        if ((token.is(']') || token.is('}')) && !context.open.empty()) {
            context.closed = context.open.back();
            context.open.pop_back();
        }
        if (token.type != Token::LineEnd && token.type != Token::Comment) context.before = token;
    }
    context.after = tokens.next_non_space();
    for (Token token = context.after; token.type != Token::End && token.type != Token::LineEnd && !token.is('{');
         token = tokens.next_non_space())
        context.brace_closes_later |= token.is('}');
    return context;
}

bool starts_number(std::string_view word) { return word.find_first_of("+-.0123456789") == 0; }

/// One bracket too many may only show much later, where the others fail to pair up.
std::optional<SyntaxError> explain_stray_bracket(const Context& context) {
    const auto& [before, at, after, closed, open, brace_closes_later] = context;
    if (at.is(']') && (open.empty() || (context.inside('{') && (after.is('}') || after.is(',')))))
        return SyntaxError{at.source, "this ] has no [ before it; add one, or delete this"};
    if (at.is('}') && (open.empty() || (open.size() == 1 && context.inside('[') && (before.is('}') || before.is(',')))))
        return SyntaxError{at.source, "this } has no { before it; add one, or delete this"};
    if (context.inside('[') && after.is('=') && brace_closes_later && open.back().source.line < at.source.line)
        return SyntaxError{at.source, "a { is missing here"};
    if (!before.is(']')) return std::nullopt;
    if (open.empty() && (at.is('{') || (at.is(',') && closed.source.line < before.source.line)))
        return SyntaxError{before.source, "this ] ends the list, but more follows; delete it, or what follows"};
    // A ] that begins a line is meant for the outer list, even if an inner one took it.
    if (open.size() == 1 && before.source.column == 1 && closed.source.line > open.back().source.line && !at.is('['))
        return SyntaxError{closed.source, "this [ is never closed; add ] after its last entry, or delete it"};
    return std::nullopt;
}

std::optional<SyntaxError> explain_brackets(const Context& context) {
    const auto& [before, at, after, closed, open, brace_closes_later] = context;
    const bool line_is_over = at.type == Token::LineEnd || at.type == Token::Comment || at.type == Token::End;
    if (context.inside('{') && at.type == Token::Comment && (before.is('{') || before.is(','))) {
        return SyntaxError{at.source, "# begins a comment, which cannot stand inside { }; as a key, write \"#\""};
    }
    if (context.inside('[') && line_is_over && open.front().source == Source{at.source.line, 1}) {
        return SyntaxError{open.front().source, "this header is never closed; write it as [physics] or [[things]]"};
    }
    if (context.inside('{') && (line_is_over || at.is(']'))) {
        return SyntaxError{
            open.back().source,
            "this { is not closed on its line; a { } table must fit on one line, so add } or use a [header]"};
    }
    if (context.inside('[') &&
        (at.type == Token::End || after.type == Token::End || (at.type == Token::Word && after.is('=')))) {
        return SyntaxError{open.back().source, at.source.line == open.back().source.line && after.is('=')
                                                   ? "keys go in { }, not in [ ]"
                                                   : "this [ is never closed; add ] after its last entry"};
    }
    const bool after_value =
        before.is('}') || before.is(']') || before.type == Token::String || before.type == Token::Word;
    if (after_value &&
        ((context.inside('[') && at.is('{')) || (context.inside('{') && at.type == Token::Word && after.is('=')))) {
        return SyntaxError{place_after(before.source, before.text), "a comma is missing here"};
    }
    if (open.empty() && at.is(','))
        return SyntaxError{at.source, "a comma cannot stand here; give each key a line of its own, without commas"};
    return std::nullopt;
}

std::optional<std::string> explain_value(const Token& word) {
    if (!starts_number(word.text)) {
        return fmt::format("text must be in quotes; write \"{}\"", printable(first_characters(word.text, 40)));
    }
    const std::string_view bare = word.text.substr(word.text.find_first_of("+-") == 0 ? 1 : 0);
    if (bare.starts_with('.') || bare.ends_with('.')) return "a decimal point needs a digit on each side, as in 0.5";
    if (bare.ends_with(';')) return "a semicolon cannot stand here; delete it";
    if (bare.find_first_not_of("0123456789._eE+-") == std::string_view::npos) return std::nullopt;
    return fmt::format("{} is not a number; write digits alone, without a unit or a sum", in_quotes(word.text));
}

std::optional<std::string> explain_key(const Context& context) {
    const std::string_view word = context.at.text;
    if (word.starts_with("//") || word.starts_with("/*") || word.starts_with(';')) return "a comment begins with #";
    if (word.find(':') != std::string_view::npos) return "a key is followed by =, not by a colon";
    if (word.starts_with('<')) return "this looks like XML or a web page; a level is TOML text";
    const auto bare = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '-'; };
    if (context.after.is('=') && !std::ranges::all_of(word, bare)) {
        return fmt::format("a key with anything but Latin letters and digits must be in quotes; write \"{}\"",
                           printable(first_characters(word, 40)));
    }
    return std::nullopt;
}

std::optional<std::string> explain_token(const Context& context, std::string_view complaint) {
    if (context.at.type == Token::String && complaint.find("escape") != std::string_view::npos) {
        return "between double quotes a backslash begins an escape; write \\\\, or use single quotes";
    }
    if (context.at.type == Token::Word)
        return context.expects_value() ? explain_value(context.at) : explain_key(context);
    if (context.before.is('=') && context.at.type != Token::String) return "a value must follow the = on the same line";
    return std::nullopt;
}

/// toml++ begins with "Error while parsing key-value pair: ".
std::string without_preamble(std::string_view complaint) {
    const std::size_t colon = complaint.find(": ");
    if (colon != std::string_view::npos) complaint.remove_prefix(colon + 2);
    return printable(first_characters(complaint, 160));
}

/// A better place and words for `error`, which toml++ found in `text`. Its own are kept where they cannot be bettered.
SyntaxError explain_syntax_error(std::string_view text, const SyntaxError& error) {
    if (trimmed(text).starts_with('{')) return {error.source, "this looks like JSON; a level is TOML text"};
    const Context context = context_at(text, error.source);
    const std::string complaint = without_preamble(error.message);
    if (complaint.starts_with("cannot redefine"))
        return {error.source, complaint + "; it is already set above, so keep one of the two"};
    if (std::optional<SyntaxError> better = explain_stray_bracket(context)) return std::move(*better);
    if (std::optional<SyntaxError> better = explain_brackets(context)) return std::move(*better);
    if (std::optional<std::string> better = explain_token(context, complaint)) {
        return {context.at.type == Token::Word ? context.at.source : error.source, std::move(*better)};
    }
    if (complaint.starts_with("expected a comment or whitespace")) {
        return {error.source, "nothing but a # comment may follow here; delete this, or give it a line of its own"};
    }
    const bool lone_word = complaint.starts_with("expected '='") || complaint.starts_with("expected keys");
    return {error.source, "this is not valid TOML: " + complaint +
                              (lone_word ? "; write key = value, and a map's rows between map = ''' and '''" : "")};
}

// ---- Calling toml++.

/// Line `first_line` of what toml++ was given begins at `start` in the file.
struct Origin {
    std::int32_t first_line = 1;
    Source start{1, 1};

    Source in_file(Source place) const {
        return {place.line - first_line + start.line, place.column + (place.line == first_line ? start.column - 1 : 0)};
    }
};

Source begin_of(const toml::source_region& region) {
    return {static_cast<std::int32_t>(region.begin.line), static_cast<std::int32_t>(region.begin.column)};
}

Value convert(toml::node& node, Origin origin) {
    Value value{.type = Value::Date, .source = origin.in_file(begin_of(node.source()))};
    if (toml::table* table = node.as_table()) {
        value.type = Value::Table;
        value.has_header = !table->is_inline();
        value.fields.reserve(table->size());
        for (auto&& [key, child] : *table) {
            value.fields.push_back(
                {std::string(key.str()), origin.in_file(begin_of(key.source())), convert(child, origin)});
        }
        std::ranges::sort(value.fields, {}, &Field::source);
    } else if (toml::array* list = node.as_array()) {
        value.type = Value::List;
        value.items.reserve(list->size());
        for (toml::node& item : *list) value.items.push_back(convert(item, origin));
    } else if (auto* text = node.as_string()) {
        value.type = Value::Text;
        value.text = std::move(text->get());
    } else if (const auto* integer = node.as_integer()) {
        value.type = Value::Number;
        value.number = static_cast<double>(integer->get());
        if (std::abs(value.number) >= 0x1p53) value.text = std::to_string(integer->get());
    } else if (const auto* number = node.as_floating_point()) {
        value.type = Value::Number;
        value.number = number->get();
    } else if (const auto* boolean = node.as_boolean()) {
        value.type = Value::Boolean;
        value.number = boolean->get() ? 1 : 0;
    }
    return value;
}

Value parse(std::string_view text, Origin origin, Findings& findings) {
    try {
        toml::table root = toml::parse(text);
        return convert(root, origin);
    } catch (const toml::parse_error& error) {
        SyntaxError explained =
            explain_syntax_error(text, {begin_of(error.source()), std::string(error.description())});
        findings.fatal(origin.in_file(explained.source), std::move(explained.message));
        return {};
    }
}

}  // namespace

Value parse_toml(std::string_view text, Findings& findings) { return parse(text, {}, findings); }

Value parse_toml(const Batch& batch, Findings& findings) {
    if (!batch.in_list) return parse(batch.text, {1, batch.source}, findings);
    return parse(std::string("things = [\n").append(batch.text).append("]"), {2, batch.source}, findings);
}

}  // namespace coop
