#include "levels/lesson/conditions.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr std::string_view until_example = "until = \"gap == 0 and score > 0\"";

/// `text` in lower case, with the signs that a word processor makes typed out, and each space a plain one.
std::string plainly_typed(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        switch (const char32_t character = take_character(text)) {
            case U'\u2264': plain += "<="; break;
            case U'\u2265': plain += ">="; break;
            case U'\u2260': plain += "!="; break;
            case U'\u2212': plain += '-'; break;
            case U'\u00a0':
            case U'\t':
            case U'\n': plain += ' '; break;
            default: plain += to_utf8(character);
        }
    }
    return lower_case(plain);
}

/// A switch is compared with true or false, which are 1 and 0.
std::optional<double> read_compared(std::string_view text, std::string_view name, Source at, Findings& findings) {
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    return read_number({.type = Value::Text, .source = at, .text = std::string(text)}, name,
                       {Unit::Length, -8 * max_coordinate, 8 * max_coordinate}, findings);
}

std::optional<Condition> read_condition(std::string_view text, Source at, Findings& findings) {
    constexpr std::string_view signs = "<>=!";
    const std::size_t from = text.find_first_of(signs), to = text.find_first_not_of(signs, from);
    const std::string_view name = trimmed(text.substr(0, from));
    if (to == std::string_view::npos || name.empty() || text.find_first_of(signs, to) != std::string_view::npos) {
        findings.error(at, fmt::format("{} is not one comparison; join several with 'and', as in {}",
                                       in_quotes(trimmed(text)), until_example));
        return std::nullopt;
    }
    const std::string_view written = text.substr(from, to - from);
    const auto relation = std::ranges::find(relation_names, written == "=" ? "==" : written);
    if (relation == relation_names.end()) {
        findings.error(at, fmt::format("{} does not compare; use {}", in_quotes(written), one_of(relation_names)));
        return std::nullopt;
    }
    const auto quantity =
        read_choice({.type = Value::Text, .source = at, .text = std::string(name)}, "until", quantity_names, findings);
    const auto number = quantity ? read_compared(trimmed(text.substr(to)), name, at, findings) : std::nullopt;
    if (!quantity || !number) return std::nullopt;
    return Condition{static_cast<Quantity>(*quantity), static_cast<Relation>(relation - relation_names.begin()),
                     *number};
}

}  // namespace

std::vector<Condition> read_conditions(const Value& until, Findings& findings) {
    if (until.type != Value::Text) {
        findings.error(until.source,
                       fmt::format("'until' must be text such as {}, not {}", until_example, describe(until)));
        return {};
    }
    constexpr std::string_view joint = " and ";
    const std::string text = plainly_typed(until.text);
    std::vector<Condition> conditions;
    for (std::size_t from = 0; from <= text.size() && !findings.stopped();) {
        const std::size_t to = std::min(text.find(joint, from), text.size());
        if (const auto one = read_condition(std::string_view(text).substr(from, to - from), until.source, findings))
            conditions.push_back(*one);
        from = to + joint.size();
    }
    return conditions;
}

}  // namespace coop
