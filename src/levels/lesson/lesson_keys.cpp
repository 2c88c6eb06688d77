#include "levels/lesson/lesson_keys.hpp"

#include <fmt/format.h>

#include "levels/lesson/conditions.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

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
