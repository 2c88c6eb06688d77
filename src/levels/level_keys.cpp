#include "levels/level_keys.hpp"

#include <fmt/format.h>
#include "text/paragraphs.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

template <class Table>
std::vector<std::string_view> names_in(const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& row : table) names.push_back(row.name);
    return names;
}

std::string advise_on_level_key(const std::string& key) {
    if (std::ranges::count(tuning_table, key, &TuningRow::name) > 0)
        return fmt::format("write physics = {{ {} = ... }}", key);
    if (key == "w" || key == "h") return "the level's size goes in bounds = { w = ..., h = ... }";
    return {};
}

std::string advise_on_physics_key(const std::string& key) {
    return find_level_key(key) != nullptr ? "it is a key of the level itself, so move it out" : "";
}

/// A file from a later release may be full of what this one would call mistakes, so this is looked at first and alone.
void refuse_newer_format(const Value& root, Findings& findings) {
    for (const Field& field : root.fields) {
        if (usual_key(field.key) != "format") continue;
        Findings reported_later;
        const std::int64_t format = read_integer(field.value, "format", reported_later).value_or(newest_format);
        if (format <= newest_format) continue;
        findings.fatal(
            field.value.source,
            fmt::format("this level is in format {} and needs a newer release of Coin-Coop; this one reads format {}",
                        format, newest_format));
    }
}

bool is_table(const Field& field, std::string_view example, Findings& findings) {
    if (field.value.type == Value::Table) return true;
    findings.error(field.value.source, fmt::format("{} must be a table such as {}, not {}", in_quotes(field.key),
                                                   example, describe(field.value)));
    return false;
}

Box read_bounds(const Field& field, Findings& findings) {
    if (!is_table(field, "{ x = 0, y = 0, w = 1280, h = 720 }", findings)) return {};
    const Entries entries = match_keys(field.value, {"x", "y", "w", "h"}, "the bounds", findings);
    const auto read = [&](std::string_view name, Range range, std::optional<double> fallback) {
        if (const Field* entry = entries.find(name)) return read_number(entry->value, name, range, findings);
        if (!fallback) findings.error(field.value.source, fmt::format("the bounds need a size; add '{}'", name));
        return fallback;
    };
    const auto x = read("x", coordinate_range, 0), y = read("y", coordinate_range, 0);
    const auto w = read("w", size_range, std::nullopt), h = read("h", size_range, std::nullopt);
    return x && y && w && h ? rounded_box(*x, *y, *w, *h, field.value.source, findings) : Box{};
}

void note_given_keys(const Entries& entries, LevelBuilder& builder) {
    for (const std::string_view name : entries.names) {
        if (const Field* field = entries.find(name)) builder.given_keys.emplace_back(name, field->source);
    }
}

void read_physics(const Field& field, LevelBuilder& builder) {
    Tuning& tuning = builder.level.tuning;
    Findings& findings = builder.findings;
    if (!is_table(field, "{ speed = 4 }", findings)) return;
    const Entries entries = match_keys(field.value, names_in(tuning_table), "physics", findings, advise_on_physics_key);
    note_given_keys(entries, builder);
    for (const TuningRow& row : tuning_table) {
        const Field* entry = entries.find(row.name);
        if (entry == nullptr) continue;
        if (const auto stored = read_stored(entry->value, row.name, {row.unit, row.min, row.max}, findings))
            tuning.*row.field = *stored;
    }
}

/// Reads keys by their rows in the table. Each gives nothing if its key is absent or wrong.
struct KeyReader {
    const Entries& keys;
    Findings& findings;

    std::optional<double> number(std::string_view name) const {
        const Field* field = keys.find(name);
        return field != nullptr ? read_number(field->value, name, find_level_key(name)->range, findings) : std::nullopt;
    }

    void text(std::string_view name, std::string& into) const {
        if (const Field* field = keys.find(name)) into = read_text(field->value, name, findings).value_or(into);
    }

    template <class Enum>
    void choice(std::string_view name, Enum& into, Enum if_wrong) const {
        const Field* field = keys.find(name);
        if (field == nullptr) return;
        const std::optional<std::size_t> index =
            read_choice(field->value, name, find_level_key(name)->choices, findings);
        into = index ? static_cast<Enum>(*index) : if_wrong;
    }
};

void read_lives(const KeyReader& read, Level& level) {
    const Field* lives = read.keys.find("lives");
    if (lives == nullptr) return;
    const std::string word = lower_case(trimmed(lives->value.text));
    level.endless_lives = word == endless_word;
    if (level.endless_lives) return;
    if (!word.empty() && std::ranges::all_of(word, [](char c) { return 'a' <= c && c <= 'z'; })) {
        return read.findings.error(lives->value.source, fmt::format("'lives' must be a number or \"{}\", not {}",
                                                                    endless_word, describe(lives->value)));
    }
    if (const auto count = read.number("lives")) level.lives = to_stored(*count, Unit::Count);
}

}  // namespace

const LevelKey* find_level_key(std::string_view name) {
    const auto row = std::ranges::find(level_keys, name, &LevelKey::name);
    return row != level_keys.end() ? &*row : nullptr;
}

std::array<std::int64_t, 3> read_medals(const Value& value, Findings& findings) {
    std::array<std::int64_t, 3> scores{};
    if (value.type == Value::List && value.items.size() == scores.size()) {
        for (std::size_t n = 0; n < scores.size(); ++n) {
            const auto score = read_stored(value.items[n], "medals", find_level_key("medals")->range, findings);
            if (!score) return {};
            scores[n] = *score;
        }
        if (scores[0] < scores[1] && scores[1] < scores[2]) return scores;
    }
    findings.error(value.source,
                   "'medals' must be three rising scores, for bronze, silver and gold, such as [100, 200, 300]");
    return {};
}

Entries read_level_keys(const Value& root, LevelBuilder& builder) {
    Level& level = builder.level;
    Findings& findings = builder.findings;
    refuse_newer_format(root, findings);
    if (findings.stopped()) return {};

    Entries keys = match_keys(root, names_in(level_keys), "the level", findings, advise_on_level_key);
    note_given_keys(keys, builder);
    const KeyReader read{keys, findings};
    read.number("format");
    read.text("name", level.name);
    read.text("hint", level.hint);
    if (guessed_lines(level.hint, hint_width) > most_hint_lines) {
        findings.warning(
            keys.find("hint")->value.source,
            fmt::format("a hint shows {} lines at most, and the rest is cut off; shorten it, or move some to a sign",
                        most_hint_lines));
    }
    read.text("author", level.author);
    read.choice("mode", level.mode, Mode::Walk);
    read.choice("goal", level.goal, Goal::None);
    read.choice("edges", level.edges, Edges::Clamp);
    if (const Field* theme = keys.find("theme")) {
        if (const auto index = read_choice(theme->value, "theme", theme_names, findings))
            level.theme = theme_names[*index];
    }
    read_lives(read, level);
    if (const auto target = read.number("target")) level.target = to_stored(*target, Unit::Count);
    if (const auto players = read.number("players"))
        level.least_players = static_cast<std::size_t>(to_stored(*players, Unit::Count));
    if (const auto zoom = read.number("zoom")) level.zoom = to_stored(*zoom, Unit::Factor);
    if (const auto par = read.number("par")) level.par = std::max(1, to_stored(*par * ticks_per_second, Unit::Count));
    if (const auto limit = read.number("time_limit"))
        level.time_limit = std::max(1, to_stored(*limit * ticks_per_second, Unit::Count));
    if (const Field* medals = keys.find("medals")) level.medals = read_medals(medals->value, findings);
    if (const auto cell = read.number("cell")) level.cell = to_stored(*cell);
    if (const auto tile = read.number("tile")) builder.tile = std::max(*tile, to_pixels(1));
    level.tile = to_stored(builder.tile);
    if (const Field* seed = keys.find("seed")) level.seed = read_integer(seed->value, "seed", findings).value_or(1);
    if (const Field* bounds = keys.find("bounds")) level.bounds = read_bounds(*bounds, findings);
    if (const Field* music = keys.find("music")) {
        if (const auto index = read_choice(music->value, "music", tune_names, findings))
            level.music = tune_names[*index];
    }
    level.tuning = default_tuning(level.mode);
    if (const Field* physics = keys.find("physics")) read_physics(*physics, builder);
    return keys;
}

}  // namespace coop
