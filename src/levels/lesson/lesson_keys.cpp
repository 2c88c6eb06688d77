#include "levels/lesson/lesson_keys.hpp"

#include <fmt/format.h>

#include "levels/lesson/lesson.hpp"
#include "levels/values.hpp"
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

/// Reads an `until` such as "gap == 0 and score > 0", and reports each comparison that is wrong.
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

// ---- The steps.

std::string read_lesson_text(const Value& value, std::string_view key, Findings& findings) {
    std::string text(trimmed(read_text(value, key, findings).value_or("")));
    if (first_characters(text, longest_lesson_text).size() < text.size()) {
        findings.error(value.source, fmt::format("'{}' is longer than the limit of {} characters; make it two steps",
                                                 key, longest_lesson_text));
    }
    return text;
}

/// Indices into `names`, each once. One name will do for a list of one.
std::vector<std::size_t> read_name_list(const Value& list, std::string_view key, Words names, Findings& findings) {
    std::vector<std::size_t> indices;
    for (const Value& item : list.type == Value::List ? std::span(list.items) : std::span(&list, 1)) {
        const std::optional<std::size_t> index = read_choice(item, key, names, findings);
        if (index && std::ranges::count(indices, *index) == 0) indices.push_back(*index);
    }
    return indices;
}

void read_shown(const Value& list, LessonStep& step, Findings& findings) {
    for (const std::size_t index : read_name_list(list, "show", showable_names(), findings)) {
        if (index < diagram_names.size()) {
            step.diagrams.push_back(static_cast<Diagram>(index));
        } else {
            step.readouts.push_back(static_cast<Quantity>(dial_count + index - diagram_names.size()));
        }
    }
    if (step.readouts.size() > most_readouts)
        findings.error(list.source, fmt::format("'show' has more than the limit of {} measures", most_readouts));
}

void read_dials(const Value& list, LessonStep& step, Findings& findings) {
    for (const std::size_t index : read_name_list(list, "change", dial_names, findings))
        step.dials.push_back(static_cast<Quantity>(index));
    if (step.dials.size() > most_dials)
        findings.error(list.source, fmt::format("'change' has more than the limit of {} dials", most_dials));
}

void read_dial_settings(const Value& table, LessonStep& step, Findings& findings) {
    if (table.type != Value::Table) {
        return findings.error(table.source,
                              fmt::format("'set' must be a table such as {{ speed = 8 }}, not {}", describe(table)));
    }
    const Entries entries = match_keys(table, {dial_names.begin(), dial_names.end()}, "a step's 'set'", findings);
    for (std::size_t n = 0; n < dial_count; ++n) {
        const Field* field = entries.find(dial_names[n]);
        if (field == nullptr) continue;
        if (const auto number = read_number(field->value, dial_names[n], range_of(quantity_table[n]), findings))
            step.settings.emplace_back(static_cast<Quantity>(n), *number);
    }
}

LessonStep read_lesson_step(const Value& table, Findings& findings) {
    std::vector<std::string_view> names;
    std::ranges::transform(lesson_keys, std::back_inserter(names), &LessonKey::name);
    const Entries keys = match_keys(table, names, "a lesson's step", findings);
    for (const std::string_view needed : {"ask", "until"}) {
        if (keys.find(needed) == nullptr) findings.error(table.source, fmt::format("this step needs an '{}'", needed));
    }

    LessonStep step;
    if (const Field* ask = keys.find("ask")) step.ask = read_lesson_text(ask->value, "ask", findings);
    if (const Field* why = keys.find("why")) step.why = read_lesson_text(why->value, "why", findings);
    if (const Field* until = keys.find("until")) step.until = read_conditions(until->value, findings);
    if (const Field* show = keys.find("show")) read_shown(show->value, step, findings);
    if (const Field* change = keys.find("change")) read_dials(change->value, step, findings);
    if (const Field* set = keys.find("set")) read_dial_settings(set->value, step, findings);
    if (const Field* by_hand = keys.find("by_hand"))
        step.by_hand = read_number(by_hand->value, "by_hand", {Unit::Flag, 0, 1}, findings).value_or(0) != 0;
    if (const Field* mistake = keys.find("mistake")) {
        if (const auto index = read_choice(mistake->value, "mistake", mistake_names, findings))
            step.mistake = static_cast<Mistake>(*index);
    } else if (std::ranges::count(step.dials, Quantity::Mistake) > 0) {
        findings.error(keys.find("change")->value.source,
                       "there is no mistake to switch on; add one to this step, such as mistake = \"push-out\"");
    }
    return step;
}

}  // namespace

std::vector<std::string_view> showable_names() {
    std::vector<std::string_view> names(diagram_names.begin(), diagram_names.end());
    names.insert(names.end(), measure_names.begin(), measure_names.end());
    return names;
}

Lesson read_lesson(const Value& list, Findings& findings) {
    const auto is_step = [](const Value& item) { return item.type == Value::Table; };
    if (list.type != Value::List || !std::ranges::all_of(list.items, is_step)) {
        findings.error(list.source,
                       "'lesson' must be a list of steps: write [[lesson]] with double brackets above each one");
        return {};
    }
    if (list.items.size() > most_steps) {
        findings.error(list.items[most_steps].source,
                       fmt::format("this lesson has more than the limit of {} steps; make it two scenes", most_steps));
        return {};
    }
    Lesson lesson;
    for (const Value& table : list.items) lesson.push_back(read_lesson_step(table, findings));
    return lesson;
}

}  // namespace coop
