#include "levels/values.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <charconv>
#include <type_traits>

#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop {
namespace {

double nearest(double number, Unit unit) { return std::floor(number * one(unit) + 0.5); }

template <class Number>
std::optional<Number> parse(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const char* const last = text.data() + text.size();
    const auto [end, error] = [&] {
        if constexpr (std::is_integral_v<Number>) {
            return std::from_chars(text.data(), last, number);
        } else {
            return fast_float::from_chars(text.data(), last, number);  // libc++ reads only integers.
        }
    }();
    return error == std::errc{} && end == last ? std::optional(number) : std::nullopt;
}

/// How to mend text that is nearly a number.
std::string number_advice(const Value& value) {
    if (value.type != Value::Text) return {};
    std::string text = plain_form(first_characters(value.text, 40));
    if (parse<double>(text)) return "; " + did_you_mean(value.text, text);
    std::ranges::replace(text, ',', '.');
    return parse<double>(text) ? "; a number takes a decimal point, not a comma" : "";
}

std::optional<double> read_finite(const Value& value, std::string_view key, Findings& findings) {
    std::optional<double> number;
    if (value.type == Value::Number) number = value.number;
    if (value.type == Value::Text) number = parse<double>(value.text);
    if (number && std::isfinite(*number)) return number;
    findings.error(value.source,
                   number ? fmt::format("'{}' must be a finite number, not {}", key, *number)
                          : fmt::format("'{}' must be a number, not {}{}", key, describe(value), number_advice(value)));
    return std::nullopt;
}

std::optional<double> read_switch(const Value& value, std::string_view key, Findings& findings) {
    const std::string word = lower_case(trimmed(value.text));
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    const bool plain = value.type == Value::Boolean || value.type == Value::Number;
    const std::optional<double> number = plain ? value.number : parse<double>(word);
    if (number == 0.0 || number == 1.0) return number;
    findings.error(value.source, fmt::format("'{}' must be true or false, not {}", key, describe(value)));
    return std::nullopt;
}

std::string_view unit_words(Unit unit) {
    switch (unit) {
        case Unit::Length:
        case Unit::Offset:
        case Unit::Place: return " px";
        case Unit::Speed: return " px a tick";
        case Unit::Angle: return " degrees";
        default: return "";
    }
}

/// What `number` must be and is not, or an empty string.
std::string requirement(double number, Range range) {
    const auto limit = [&](std::int32_t end) {
        return with_commas(as_written(end, range.unit)).append(unit_words(range.unit));
    };
    const double stored = nearest(number, range.unit);
    if (stored > range.max) return "at most " + limit(range.max);
    if (range.min == 1 && range.unit != Unit::Count && stored < 1) {
        return number <= 0 ? "more than zero" : fmt::format("at least 1/{}{}", one(range.unit), unit_words(range.unit));
    }
    if (stored < range.min) return "at least " + limit(range.min);
    return range.unit == Unit::Count && stored != number ? "a whole number" : "";
}

void report_unknown(const Field& field, std::string_view owner, Entries& entries, Findings& findings,
                    const Advice& advice) {
    const std::string start = fmt::format("unknown key {} in {}; ", in_quotes(field.key), owner);
    if (const std::string why = advice ? advice(usual_key(field.key)) : ""; !why.empty()) {
        return findings.error(field.source, start + why);
    }
    std::vector<std::string_view> unused;
    for (const std::string_view name : entries.names) {
        if (entries.find(name) == nullptr) unused.push_back(name);
    }
    for (const auto& [alias, usual] : key_aliases) {
        if (std::ranges::count(unused, usual) > 0) unused.push_back(alias);
    }
    if (const std::optional<std::size_t> near = closest(field.key, unused)) {
        const auto meant = std::ranges::find(entries.names, usual_key(unused[*near]));
        entries.fields[static_cast<std::size_t>(meant - entries.names.begin())] = &field;
        return findings.error(field.source, start + did_you_mean(field.key, unused[*near]));
    }
    findings.error(field.source, start + suggest(field.key, entries.names));
}

}  // namespace

std::int32_t to_stored(double number, Unit unit) { return static_cast<std::int32_t>(nearest(number, unit)); }

double as_written(std::int32_t stored, Unit unit) {
    const double exact = static_cast<double>(stored) / one(unit);
    return unit == Unit::Factor ? std::round(exact * 10'000) / 10'000 : exact;
}

std::string describe(const Value& value) {
    switch (value.type) {
        case Value::Number: return fmt::format("the number {}", value.number);
        case Value::Boolean: return value.number != 0 ? "true" : "false";
        case Value::Text: return "the text " + in_quotes(value.text);
        case Value::Date: return "a date or time";
        case Value::List: return "a list";
        default: return "a table";
    }
}

std::optional<double> read_number(const Value& value, std::string_view key, Range range, Findings& findings) {
    if (range.is_switch()) return read_switch(value, key, findings);
    const std::optional<double> number = read_finite(value, key, findings);
    if (!number) return std::nullopt;
    const std::string needed = requirement(*number, range);
    if (needed.empty()) return number;
    findings.error(value.source, fmt::format("'{}' must be {}, not {}", key, needed, *number));
    return std::nullopt;
}

std::optional<std::int32_t> read_stored(const Value& value, std::string_view key, Range range, Findings& findings) {
    const std::optional<double> number = read_number(value, key, range, findings);
    if (!number) return std::nullopt;
    const std::int32_t stored = to_stored(*number, range.unit);
    // A value under 1e-9 is a script's rounding error, as in cos(90°), and was meant as 0.
    if (stored == 0 && std::abs(*number) > 1e-9 && range.min >= 0) {
        findings.warning(value.source,
                         fmt::format("'{}' rounds to 0; the smallest step is 1/{}", key, one(range.unit)));
    }
    return stored;
}

std::optional<std::int64_t> read_integer(const Value& value, std::string_view key, Findings& findings) {
    if (const std::optional<std::int64_t> exact = parse<std::int64_t>(value.text)) return exact;
    const std::optional<double> number = read_finite(value, key, findings);
    if (!number) return std::nullopt;
    if (*number == std::floor(*number) && std::abs(*number) < 0x1p63) return static_cast<std::int64_t>(*number);
    findings.error(value.source, fmt::format("'{}' must be a whole number of up to 18 digits, not {}", key, *number));
    return std::nullopt;
}

std::optional<std::string> read_text(const Value& value, std::string_view key, Findings& findings) {
    if (value.type == Value::Text) return value.text;
    findings.error(value.source, fmt::format("'{}' must be text in quotes, not {}", key, describe(value)));
    return std::nullopt;
}

std::optional<std::size_t> read_choice(const Value& value, std::string_view key, Words names, Findings& findings) {
    if (value.type != Value::Text) {
        findings.error(value.source, fmt::format("'{}' must be a name in quotes, not {}; use {}", key, describe(value),
                                                 one_of(names)));
        return std::nullopt;
    }
    const std::string_view word = trimmed(value.text);
    if (const auto known = std::ranges::find(names, lower_case(word)); known != names.end())
        return known - names.begin();
    findings.error(value.source, fmt::format("unknown {} {}; {}", key, in_quotes(word), suggest(word, names)));
    return closest(word, names);
}

std::string usual_key(std::string_view key) {
    std::string lower = lower_case(key);
    for (const auto& [alias, usual] : key_aliases) {
        if (lower == alias) return std::string(usual);
    }
    return lower;
}

const Field* Entries::find(std::string_view name) const {
    const auto at = std::ranges::find(names, name);
    return at == names.end() ? nullptr : fields[static_cast<std::size_t>(at - names.begin())];
}

Entries match_keys(const Value& table, std::vector<std::string_view> names, std::string_view owner, Findings& findings,
                   const Advice& advice) {
    Entries entries{std::move(names)};
    entries.fields.resize(entries.names.size());
    std::vector<const Field*> unknown;
    for (const Field& field : table.fields) {
        auto name = std::ranges::find(entries.names, field.key);
        if (name == entries.names.end()) name = std::ranges::find(entries.names, usual_key(field.key));
        if (name == entries.names.end()) {
            unknown.push_back(&field);
            continue;
        }
        const Field*& slot = entries.fields[static_cast<std::size_t>(name - entries.names.begin())];
        if (slot == nullptr) {
            slot = &field;
        } else {
            findings.error(field.source, fmt::format("{} is the same key as {} on line {}; keep one of them",
                                                     in_quotes(field.key), in_quotes(slot->key), slot->source.line));
        }
    }
    for (const Field* field : unknown) report_unknown(*field, owner, entries, findings, advice);
    return entries;
}

Box rounded_box(double x, double y, double w, double h, Source at, Findings& findings) {
    const Box box = from_edges(to_stored(x), to_stored(y), to_stored(x + w), to_stored(y + h));
    if (box.w > 0 && box.h > 0) return box;
    findings.error(at, fmt::format("this box rounds to nothing; make each size at least 1/{} px", pixel));
    return {};
}

}  // namespace coop
