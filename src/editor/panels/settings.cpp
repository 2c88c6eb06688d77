#include "editor/panels/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "language/translate.hpp"
#include "levels/thing_keys.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

constexpr Names<4> box_keys{"x", "y", "w", "h"};
constexpr Names<2> flag_choices{"false", "true"};
constexpr Names<7> skill_keys{"dash", "dash_time", "dash_rest", "flaps", "flap", "glide", "recoil"};

/// An attack that does this is removed.
constexpr std::string_view no_attack = "none";

Words all_choices(Unit unit) { return unit == Unit::Flag ? flag_choices : choices_of(unit); }

std::string shown_value(std::int32_t stored, Unit unit) {
    const Words choices = all_choices(unit);
    return choices.empty() ? number_literal(as_written(stored, unit))
                           : std::string(choices[static_cast<std::size_t>(stored)]);
}

template <class Owner>
Setting setting_for(const Key<Owner>& key, const std::string& within, std::string shown) {
    const std::vector choices =
        key.unit == Unit::Flag ? std::vector(flag_choices.begin(), flag_choices.end()) : choices_of(key);
    const bool is_text = key.unit == Unit::Link || key.unit == Unit::Text;
    const KeyType type = !choices.empty() ? KeyType::Choice : is_text ? KeyType::Text : KeyType::Number;
    return {
        SettingsPage::Thing, within + std::string(key.name), key.meaning, type, {key.unit, key.min, key.max}, choices,
        std::move(shown)};
}

std::string listed(std::initializer_list<Fixed> lengths) {
    std::string text;
    for (const Fixed length : lengths) text += (text.empty() ? "" : ", ") + pixels_literal(length);
    return text;
}

std::string shown_property(const Level& level, const Thing& thing, const Property& property) {
    const std::int32_t stored = thing.*property.field;
    if (property.unit == Unit::Blink) return stored == 0 ? "" : fmt::format("{}, {}", thing.blink_on, thing.blink_off);
    if (property.unit == Unit::Link) return level.links[static_cast<std::size_t>(stored)];
    if (property.unit == Unit::Text) return level.texts[static_cast<std::size_t>(stored)];
    if (property.unit == Unit::Path) {
        std::string text;
        for (const Vec stop : level.paths[static_cast<std::size_t>(stored)])
            text += (text.empty() ? "" : "; ") + listed({stop.x, stop.y});
        return text;
    }
    if (property.field == &Thing::by_x && thing.path != 0) return "";
    if (property.unit == Unit::Offset) return listed({thing.by_x, thing.by_y});
    if (property.unit == Unit::Place) return listed({thing.box.x + thing.by_x, thing.box.y + thing.by_y});
    return shown_value(stored, property.unit);
}

/// What the file says of the first thing selected, with what it takes from the legend.
Fields fields_of_first(const Snapshot& snapshot, const Selection& selection) {
    const Node* table = selection.tile
                            ? snapshot.legend_entry(snapshot.map.at(*selection.tile))
                            : &snapshot.entries()[*snapshot.entry_of(*things_of(snapshot, selection).front())];
    if (table != nullptr) return snapshot.inherited(fields_of(*table));
    return {{"type", text_literal(row_of(things_of(snapshot, selection).front()->kind).name)}};
}

/// Its `thing`, and once it has one, the rest of its keys.
void add_emitter_settings(const Level& level, std::int32_t index, const std::string& within, const std::string& written,
                          std::vector<Setting>& all) {
    const std::string thing = literal_at(written, within + "thing");
    all.push_back({SettingsPage::Thing,
                   within + "thing",
                   translatable("What it emits: coin, ball, fox, hawk, a name from the legend, or a table."),
                   KeyType::Text,
                   {},
                   {},
                   thing.empty() || thing.starts_with('{') ? thing : value_of(thing).text});
    if (index == 0) return;
    for (const Key<Emitter>& key : emitter_keys)
        all.push_back(setting_for(key, within, shown_value(level.emitter(index).*key.field, key.unit)));
}

/// The keys of each attack, and then the `do` of one more.
void add_attack_settings(const Level& level, const Thing& enemy, const std::string& written,
                         std::vector<Setting>& all) {
    const std::vector<Attack>& attacks = level.attacks_of(enemy);
    for (std::size_t n = 0; n <= attacks.size() && n < max_attacks; ++n) {
        const std::string within = fmt::format("attacks.{}.", n + 1);
        const bool is_new = n == attacks.size();
        all.push_back(setting_for(attack_keys.front(), within,
                                  is_new ? std::string(no_attack) : shown_value(attacks[n].move, Unit::AttackMove)));
        all.back().choices.push_back(no_attack);
        if (is_new) break;
        for (const Key<Attack>& key : attack_keys.subspan(1)) {
            if (key.unit == Unit::Emitter) {
                add_emitter_settings(level, attacks[n].emit, within + "emit.", written, all);
            } else {
                all.push_back(setting_for(key, within, shown_value(attacks[n].*key.field, key.unit)));
            }
        }
    }
}

void add_row_settings(const Snapshot& snapshot, const Thing& thing, const Fields& fields, std::vector<Setting>& all) {
    const std::string step = literal_of(fields, "step");
    all.push_back({SettingsPage::Thing,
                   "repeat",
                   translatable("How many of it stand in a row."),
                   KeyType::Number,
                   repeat_range,
                   {},
                   std::to_string(snapshot.row_from(thing.source).size())});
    all.push_back({SettingsPage::Thing,
                   "step",
                   translatable("From each one of the row to the next, in pixels."),
                   KeyType::Number,
                   {Unit::Offset, -max_coordinate, max_coordinate},
                   {},
                   step.empty() ? listed({thing.box.w, 0}) : literal_at(step, "1") + ", " + literal_at(step, "2")});
}

std::vector<Setting> thing_settings(const Snapshot& snapshot, const Selection& selection) {
    const std::vector<const Thing*> things = things_of(snapshot, selection);
    if (things.empty() || std::ranges::any_of(things, [&](const Thing* t) { return t->kind != things[0]->kind; }))
        return {};
    const Thing& thing = *things[0];
    std::vector<Setting> all;
    const auto add_length = [&](std::string_view name, std::string_view meaning, Range range, Fixed length) {
        all.push_back(
            {SettingsPage::Thing, std::string(name), meaning, KeyType::Number, range, {}, pixels_literal(length)});
    };
    if (selection.entries.size() == 1) {
        add_length("x", translatable("Its left edge, in pixels."), coordinate_range, thing.box.x);
        add_length("y", translatable("Its top edge, in pixels."), coordinate_range, thing.box.y);
    }
    add_length("w", translatable("Its width, in pixels."), size_range, thing.box.w);
    add_length("h", translatable("Its height, in pixels."), size_range, thing.box.h);
    const Fields fields = fields_of_first(snapshot, selection);
    const std::string written = table_literal(fields);
    for (const Property& property : row_of(thing.kind).properties) {
        if (property.unit == Unit::Emitter) {
            add_emitter_settings(snapshot.level, thing.emit, "emit.", written, all);
        } else if (property.unit == Unit::Attacks) {
            add_attack_settings(snapshot.level, thing, written, all);
        } else {
            all.push_back(setting_for(property, "", shown_property(snapshot.level, thing, property)));
        }
    }
    if (selection.entries.size() == 1 && thing.kind != Kind::Chicken) add_row_settings(snapshot, thing, fields, all);
    for (Setting& setting : all) {
        const bool is_in_a_part = setting.name.find('.') != std::string::npos;
        setting.is_set = !(is_in_a_part ? literal_at(written, setting.name) : literal_of(fields, setting.name)).empty();
    }
    return all;
}

/// The other keys are tables, lists or the map, which have pages and tools of their own.
bool fits_a_field(KeyType type) {
    constexpr std::array types{KeyType::Text,   KeyType::Number, KeyType::Integer,
                               KeyType::Choice, KeyType::Scores, KeyType::Bounds};
    return std::ranges::count(types, type) > 0;
}

std::string shown_level_key(const Snapshot& snapshot, const LevelKey& key) {
    const Box bounds = snapshot.level.bounds;
    if (key.type == KeyType::Bounds) return listed({bounds.x, bounds.y, bounds.w, bounds.h});
    const Node* entry = snapshot.root.find(key.name);
    if (entry == nullptr && key.name == "theme") return std::string(default_theme(snapshot.level.mode));
    if (entry == nullptr && key.name == "music") return std::string(name_of(tune_of(snapshot.level)));
    if (entry == nullptr) return std::string(key.fallback);
    const Value value = value_of(entry->value);
    return value.type == Value::Text ? value.text : std::string(entry->value);
}

[[noreturn]] void refuse_as_the_reader_would(const Findings& findings) {
    throw Refusal(findings.in_order("", "").front().message);
}

std::string typed_number(std::string_view typed, std::string_view name, Range range) {
    Findings findings;
    const auto number = read_number({.type = Value::Text, .text = std::string(typed)}, name, range, findings);
    if (!number || !findings.playable()) refuse_as_the_reader_would(findings);
    return number_literal(*number);
}

std::vector<std::string> split_at_gaps(std::string_view typed) {
    constexpr std::string_view gaps = " ,;[]()";
    std::vector<std::string> parts;
    for (std::size_t at = 0; (at = typed.find_first_not_of(gaps, at)) != std::string_view::npos;)
        at += parts.emplace_back(typed.substr(at, typed.find_first_of(gaps, at) - at)).size();
    return parts;
}

std::string typed_path(std::string_view typed, std::string_view name) {
    const std::vector<std::string> parts = split_at_gaps(typed);
    if (parts.empty() || parts.size() % 2 != 0 || parts.size() > 2 * max_stops) {
        throw Refusal(trn("{key} must be 1 to {n} stop of two numbers each, such as 64, 0; 64, 96",
                          "{key} must be 1 to {n} stops of two numbers each, such as 64, 0; 64, 96", max_stops,
                          {{"key", in_quotes(name)}}));
    }
    const Range range{Unit::Offset, properties::by.min, properties::by.max};
    std::string inside;
    for (std::size_t n = 0; n < parts.size(); n += 2) {
        inside += (n == 0 ? "[" : ", [") + typed_number(parts[n], name, range) + ", " +
                  typed_number(parts[n + 1], name, range) + "]";
    }
    return "[" + inside + "]";
}

std::vector<std::string> typed_parts(std::string_view typed, const Setting& setting, std::size_t count) {
    std::vector<std::string> parts = split_at_gaps(typed);
    if (parts.size() == count) return parts;
    const Placeholder key{"key", in_quotes(setting.name)};
    throw Refusal(count == 2 ? tr("{key} must be two numbers, such as 128, 0", {key})
                             : tr("{key} must be x, y, w and h, such as 0, 0, 1280, 720", {key}));
}

std::string typed_scores(std::string_view typed) {
    Value list{.type = Value::List};
    for (std::string& part : split_at_gaps(typed)) list.items.push_back({.type = Value::Text, .text = std::move(part)});
    Findings findings;
    const auto [bronze, silver, gold] = read_medals(list, findings);
    if (!findings.playable()) refuse_as_the_reader_would(findings);
    return fmt::format("[{}, {}, {}]", bronze, silver, gold);
}

std::string literal_for(const Setting& setting, std::string_view typed) {
    if (typed.empty()) return "";
    if (setting.type == KeyType::Text) return text_literal(typed);
    if (setting.type == KeyType::Scores) return typed_scores(typed);
    if (setting.range.unit == Unit::Path) return typed_path(typed, setting.name);
    if (setting.name == "lives" && lower_case(typed) == "endless") return text_literal("endless");
    if (const Unit unit = setting.range.unit; unit == Unit::Place || unit == Unit::Offset || unit == Unit::Blink) {
        const Range range{unit == Unit::Blink ? Unit::Count : unit, setting.range.min, setting.range.max};
        const std::vector<std::string> parts = typed_parts(typed, setting, 2);
        return "[" + typed_number(parts[0], setting.name, range) + ", " + typed_number(parts[1], setting.name, range) +
               "]";
    }
    if (setting.type == KeyType::Number) return typed_number(typed, setting.name, setting.range);
    Findings findings;
    const Value value{.type = Value::Text, .text = std::string(typed)};
    std::string literal =
        setting.type == KeyType::Choice
            ? std::string(setting.choices[read_choice(value, setting.name, setting.choices, findings).value_or(0)])
            : std::to_string(read_integer(value, setting.name, findings).value_or(0));
    if (!findings.playable()) refuse_as_the_reader_would(findings);
    return setting.type == KeyType::Choice && setting.range.unit != Unit::Flag ? text_literal(literal) : literal;
}

/// Changes one key inside `emit` or `attacks`, by writing that whole part anew.
void change_part(Document& document, const Selection& selection, const Setting& setting, std::string_view typed) {
    const Snapshot& now = document.snapshot();
    const bool is_a_table = setting.type == KeyType::Text && typed.starts_with('{');
    const std::string value = is_a_table                                            ? std::string(typed)
                              : setting.name.ends_with(".do") && typed == no_attack ? ""
                                                                                    : literal_for(setting, typed);
    // An emitter is nothing without its `thing`, nor an attack without its `do`.
    std::string path = setting.name;
    if (value.empty() && (path.ends_with(".thing") || path.ends_with(".do"))) path.resize(path.rfind('.'));

    const std::string key = path.substr(0, path.find('.'));
    Fields fields = fields_of_first(now, selection);
    const std::string part =
        with_literal_at(literal_of(fields, key), path.substr(std::min(path.size(), key.size() + 1)), value);
    fields = {{"type", literal_of(fields, "type")}};
    put(fields, key, part);
    if (value_of(table_literal(fields)).fields.empty())
        throw Refusal(
            tr("That is not a table, such as {example}", {{"example", "{ type = \"ball\", breaks = true }"}}));
    LevelBuilder builder;
    read_pattern(value_of(table_literal(now.portable(fields))), builder);
    if (!builder.findings.playable()) refuse_as_the_reader_would(builder.findings);
    set_property(document, selection, key, part);
}

/// Sets a key of `physics` or `bounds`, making that table if it must.
void set_in_table(Document& document, std::string_view table_name, std::string_view key, const std::string& literal) {
    const Snapshot& now = document.snapshot();
    if (const Node* table = now.root.find(table_name)) return document.apply(set_key(now.text, *table, key, literal));
    if (literal.empty()) return;
    document.apply(set_level_key(now.text, now.root, table_name, table_literal({{std::string(key), literal}})));
}

}  // namespace

std::vector<Setting> settings_on(SettingsPage page, const Snapshot& snapshot, const Selection& selection) {
    if (!snapshot.parses()) return {};
    if (page == SettingsPage::Thing) return thing_settings(snapshot, selection);
    std::vector<Setting> all;
    if (page == SettingsPage::Level) {
        for (const LevelKey& key : level_keys) {
            if (!fits_a_field(key.type) || key.name == "format") continue;
            all.push_back({page,
                           std::string(key.name),
                           key.meaning,
                           key.type,
                           key.range,
                           {key.choices.begin(), key.choices.end()},
                           shown_level_key(snapshot, key),
                           snapshot.root.find(key.name) != nullptr});
        }
        return all;
    }
    const Node* physics = snapshot.root.find("physics");
    for (const TuningRow& row : tuning_table) {
        const bool is_set = physics != nullptr && physics->find(row.name) != nullptr;
        if (!is_set && (row.modes & mode_bit(snapshot.level.mode)) == 0) continue;
        all.push_back({page,
                       std::string(row.name),
                       row.meaning,
                       KeyType::Number,
                       {row.unit, row.min, row.max},
                       {},
                       number_literal(as_written(snapshot.level.tuning.*row.field, row.unit)),
                       is_set});
    }
    std::ranges::stable_partition(all, [](const Setting& s) { return std::ranges::count(skill_keys, s.name) > 0; });
    return all;
}

void change_setting(Document& document, const Selection& selection, const Setting& setting, std::string_view typed) {
    typed = trimmed(typed);
    if (setting.type == KeyType::Bounds && !typed.empty()) {
        std::vector<std::string> parts = typed_parts(typed, setting, box_keys.size());
        for (std::size_t n = 0; n < parts.size(); ++n)
            parts[n] = typed_number(parts[n], box_keys[n], n < 2 ? coordinate_range : size_range);
        for (std::size_t n = 0; n < parts.size(); ++n) set_in_table(document, "bounds", box_keys[n], parts[n]);
        return;
    }
    if (typed.empty() && (setting.name == "x" || setting.name == "y"))
        throw Refusal(tr("{key} has no default; give a number of pixels", {{"key", in_quotes(setting.name)}}));
    if (setting.name.find('.') != std::string::npos) return change_part(document, selection, setting, typed);
    const std::string literal = literal_for(setting, typed);
    if (setting.page == SettingsPage::Thing) return set_property(document, selection, setting.name, literal);
    if (setting.page == SettingsPage::Physics) return set_in_table(document, "physics", setting.name, literal);
    const Snapshot& now = document.snapshot();
    document.apply(set_level_key(now.text, now.root, setting.name, literal));
}

}  // namespace coop
