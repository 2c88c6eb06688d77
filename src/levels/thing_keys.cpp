#include "levels/thing_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "levels/part_keys.hpp"
#include "text/paragraphs.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace {

/// How many of the legend's entries may name each other in a chain.
constexpr int deepest_legend = 32;

std::string a_or_an(std::string_view name) {
    return std::string(name.ends_with('s') ? "some " : name.find_first_of("aeiou") == 0 ? "an " : "a ").append(name);
}

/// What `type` names: an entry of the legend or else a kind. An entry that has a kind's name can still be of that kind.
std::optional<Pattern> read_type(const Value& type, LevelBuilder& builder) {
    const std::string name = lower_case(trimmed(type.text));
    const std::optional<Kind> kind = placeable_kind(name);
    auto entry = builder.legend.find(std::string(trimmed(type.text)));
    // A map character keeps its case, and a longer name need not.
    if (entry == builder.legend.end() && !kind && builder.long_names.contains(name))
        entry = builder.legend.find(builder.long_names.at(name));
    if (entry != builder.legend.end() && type.type == Value::Text) {
        entry->second.is_named = true;
        const bool loops = entry->second.progress == LegendEntry::Reading || builder.legend_depth >= deepest_legend;
        if (!loops) return read_legend_entry(entry->first, builder);
        if (!kind) {
            builder.findings.error(
                type.source,
                fmt::format(
                    "{} leads back to itself, or through more than {} of the legend's entries; name a type instead",
                    in_quotes(entry->first), deepest_legend));
            return std::nullopt;
        }
    }
    if (kind) return Pattern{default_thing(*kind, builder.level.tile)};
    if (std::ranges::count(kinds, name, &KindRow::name) > 0) {
        builder.findings.error(type.source,
                               fmt::format("{} cannot be placed; it only appears during play", a_or_an(name)));
        return std::nullopt;
    }
    std::vector<std::string_view> names = placeable_names();
    for (auto other = builder.legend.begin(); other != builder.legend.end() && names.size() < 100; ++other) {
        if (is_long_name(other->first)) names.push_back(trimmed(other->first));
    }
    const std::optional<std::size_t> meant = read_choice(type, "type", names, builder.findings);
    return meant ? read_type({.type = Value::Text, .source = type.source, .text = std::string(names[*meant])}, builder)
                 : std::nullopt;
}

/// The type decides which keys there may be, so it is found first. A misspelt key is left for `match_keys` to report.
std::optional<Pattern> find_type(const Value& entry, LevelBuilder& builder) {
    constexpr Names<1> type{"type"};
    auto field = std::ranges::find_if(entry.fields, [](const Field& f) { return usual_key(f.key) == "type"; });
    if (field == entry.fields.end()) {
        field = std::ranges::find_if(entry.fields, [&](const Field& f) { return closest(f.key, type).has_value(); });
    }
    if (field != entry.fields.end()) return read_type(field->value, builder);
    builder.findings.error(entry.source, "this thing has no 'type'; add one, such as type = \"coin\"");
    return std::nullopt;
}

/// With no kind, every kind's properties are let pass, so that the rest of the entry can still be checked.
Entries match_thing_keys(const Value& entry, const std::optional<Pattern>& type, bool has_place, Findings& findings) {
    const std::optional<Kind> kind = type ? std::optional(type->thing.kind) : std::nullopt;
    std::vector<std::string_view> names{"type", "x", "y", "w", "h", "repeat", "step"};
    if (!has_place) names = {"type", "w", "h"};
    for (const KindRow& row : kind ? std::span(&row_of(*kind), 1) : std::span<const KindRow>(kinds)) {
        for (const Property& property : row.properties) {
            if (kind || std::ranges::count(names, property.name) == 0) names.push_back(property.name);
        }
    }
    const auto advice = [](const std::string& key) -> std::string {
        if (key == "x" || key == "y") return "the map or the emitter says where this goes";
        if (key == "repeat" || key == "step") return "it belongs to an entry of 'things'";
        std::vector<std::string_view> owners;
        for (const KindRow& row : kinds) {
            if (std::ranges::count(row.properties, key, &Property::name) > 0) owners.push_back(row.name);
        }
        if (owners.size() + 1 == placeable_names().size()) return "every type takes it but the chicken";
        return owners.empty() ? advise_on_part_key(key) : "it belongs to the type " + one_of(owners);
    };
    return match_keys(entry, std::move(names), a_or_an(kind ? row_of(*kind).name : "thing"), findings, advice);
}

std::optional<std::int32_t> read_link(const Value& value, std::string_view key, LevelBuilder& builder) {
    const bool short_number = value.type == Value::Number && value.text.empty() && std::isfinite(value.number);
    const std::string name = short_number ? fmt::format("{}", value.number) : lower_case(trimmed(value.text));
    if (name.empty()) {
        builder.findings.error(value.source,
                               fmt::format("'{}' must be a name or a number, not {}", key, describe(value)));
        return std::nullopt;
    }
    const auto [link, is_new] =
        builder.link_numbers.try_emplace(name, static_cast<std::int32_t>(builder.level.links.size()));
    if (is_new) builder.level.links.push_back(name);
    return link->second;
}

/// Things with the same words share an entry in the level.
std::int32_t read_words(const Value& value, std::string_view key, LevelBuilder& builder) {
    const std::string words = read_text(value, key, builder.findings).value_or("");
    if (first_characters(words, longest_text).size() < words.size()) {
        builder.findings.error(value.source, fmt::format("'{}' is longer than the limit of {} characters; shorten it",
                                                         key, with_commas(longest_text)));
        return 0;
    }
    if (trimmed(words).empty()) return 0;
    const auto [entry, is_new] =
        builder.text_numbers.try_emplace(words, static_cast<std::int32_t>(builder.level.texts.size()));
    if (is_new) builder.level.texts.push_back(words);
    if (is_new && guessed_lines(words, sign_width) > most_sign_lines) {
        builder.findings.warning(
            value.source,
            fmt::format("a sign shows {} lines at most, and the rest is cut off; use fewer line breaks, or two signs",
                        most_sign_lines));
    }
    return entry->second;
}

void read_property(const Value& value, const Property& property, Pattern& pattern, LevelBuilder& builder) {
    Findings& findings = builder.findings;
    std::int32_t& field = pattern.thing.*property.field;
    if (gives_route(property)) {
        pattern.thing.path = 0;
        pattern.far_end.reset();
    }
    if (property.unit == Unit::Emitter) {
        field = read_emitter(value, builder);
    } else if (property.unit == Unit::Attacks) {
        field = read_attacks(value, builder);
    } else if (property.unit == Unit::Blink) {
        read_blink(value, pattern.thing, findings);
    } else if (property.unit == Unit::Link) {
        field = read_link(value, property.name, builder).value_or(field);
    } else if (property.unit == Unit::Text) {
        field = read_words(value, property.name, builder);
    } else if (property.unit == Unit::Path) {
        set_path(pattern.thing, read_path(value, findings), builder);
    } else if (property.unit == Unit::Place) {
        pattern.far_end = read_pair(value, property, findings);
    } else if (property.unit == Unit::Offset) {
        const Vec offset = read_pair(value, property, findings).value_or(Vec{});
        pattern.thing.by_x = offset.x;
        pattern.thing.by_y = offset.y;
    } else {
        field = read_plain_value(value, property, findings).value_or(field);
    }
}

void refuse_second_route(const Entries& entries, std::span<const Property> properties, Findings& findings) {
    const Field* first = nullptr;
    for (const Property& property : properties) {
        const Field* field = gives_route(property) ? entries.find(property.name) : nullptr;
        if (field == nullptr) continue;
        if (first != nullptr) {
            return findings.error(std::max(first->source, field->source),
                                  fmt::format("{} and '{}' set the same thing, the route; keep one of them",
                                              in_quotes(first->key), property.name));
        }
        first = field;
    }
}

/// `type`, with what `entries` say in place of its own values.
Pattern read_entries(const Entries& entries, const std::optional<Pattern>& type, LevelBuilder& builder) {
    Pattern pattern = type.value_or(Pattern{});
    for (const auto& [name, size] : {std::pair{"w", &pattern.w}, std::pair{"h", &pattern.h}}) {
        const Field* field = entries.find(name);
        if (field == nullptr) continue;
        *size = read_number(field->value, field->key, size_range, builder.findings);
        pattern.size_is_wrong |= !size->has_value();
    }
    if (!type) return pattern;

    Thing& thing = pattern.thing;
    const auto is_given = [&](std::string_view key) { return entries.find(key) != nullptr; };
    // A velocity is one value: if only one of vx and vy is given, the other is 0.
    if ((is_given("vx") || is_given("vy")) && !std::exchange(pattern.has_velocity, true)) thing.vx = thing.vy = 0;
    if (thing.kind == Kind::Coin && (pattern.has_velocity || is_given("gravity"))) thing.loose = 1;
    refuse_second_route(entries, row_of(thing.kind).properties, builder.findings);
    for (const Property& property : row_of(thing.kind).properties) {
        if (const Field* field = entries.find(property.name)) read_property(field->value, property, pattern, builder);
    }
    return pattern;
}

/// How to mend a `path` that is not a list of lists, or an empty string.
std::string_view path_advice(const Value& path) {
    if (path.type != Value::List) return path.type == Value::Text ? "write it without quotes" : "put it in brackets";
    if (path.items.empty()) return "add a stop, or remove it";
    const Value::Type first = path.items.front().type;
    if (first == Value::Table) return "write each stop as [dx, dy], without names";
    return first == Value::List ? "" : "each stop needs brackets of its own";
}

std::optional<Vec> read_two_numbers(const Value& list, std::string_view key, const Property& like, Findings& findings) {
    const Range range{like.unit, like.min, like.max};
    const auto x = read_stored(list.items[0], key, range, findings);
    const auto y = read_stored(list.items[1], key, range, findings);
    return x && y ? std::optional(Vec{*x, *y}) : std::nullopt;
}

bool is_pair(const Value& value) { return value.type == Value::List && value.items.size() == 2; }

std::string_view comma_advice(const Value& list) {
    return list.items.size() > 2 ? "; fractions take a point, not a comma" : "";
}

/// How many of a thing there are, and how far apart, in unrounded pixels.
struct Row {
    std::int32_t count = 1;
    double dx = 0, dy = 0;
};

/// With no `step`, they stand side by side.
Row read_row(const Entries& entries, double width, Findings& findings) {
    Row row{.dx = width};
    const Field *repeat = entries.find("repeat"), *step = entries.find("step");
    if (repeat != nullptr) row.count = read_stored(repeat->value, "repeat", repeat_range, findings).value_or(1);
    if (step == nullptr) return row;
    if (repeat == nullptr) findings.warning(step->source, "'step' has no effect without 'repeat'");
    if (!is_pair(step->value)) {
        findings.error(step->value.source,
                       fmt::format("'step' must be two numbers, such as [32, 0]{}", comma_advice(step->value)));
        return row;
    }
    row.dx = read_number(step->value.items[0], "step", coordinate_range, findings).value_or(0);
    row.dy = read_number(step->value.items[1], "step", coordinate_range, findings).value_or(0);
    return row;
}

}  // namespace

std::vector<std::string_view> placeable_names() {
    std::vector<std::string_view> names;
    for (const KindRow& row : kinds) {
        if (row.symbol != 0) names.push_back(row.name);
    }
    return names;
}

std::string too_many_things() {
    return fmt::format("the level has more than the limit of {} things, map tiles included", with_commas(max_things));
}

std::optional<Pattern> read_pattern(const Value& entry, LevelBuilder& builder) {
    if (entry.type != Value::Table) return read_type(entry, builder);
    const std::optional<Pattern> type = find_type(entry, builder);
    const Pattern pattern = read_entries(match_thing_keys(entry, type, false, builder.findings), type, builder);
    return type ? std::optional(pattern) : std::nullopt;
}

bool is_long_name(std::string_view key) {
    int visible = 0;
    for (key = trimmed(key); !key.empty() && visible < 2;) visible += is_invisible(take_character(key)) ? 0 : 1;
    return visible == 2;
}

void name_legend_entries(const Value& legend, LevelBuilder& builder) {
    for (const Field& entry : legend.fields) {
        builder.legend[entry.key] = {entry.value, entry.source};
        if (is_long_name(entry.key)) builder.long_names.try_emplace(lower_case(trimmed(entry.key)), entry.key);
    }
}

std::optional<Pattern> read_legend_entry(const std::string& name, LevelBuilder& builder) {
    LegendEntry& entry = builder.legend.at(name);
    if (entry.progress != LegendEntry::Unread) return entry.pattern;
    entry.progress = LegendEntry::Reading;
    ++builder.legend_depth;
    entry.pattern = read_pattern(entry.value, builder);
    --builder.legend_depth;
    entry.progress = LegendEntry::Read;
    return entry.pattern;
}

std::pair<double, double> size_of(const Pattern& pattern, const LevelBuilder& builder) {
    const Box usual = default_box(pattern.thing, {0, 0, builder.level.tile, builder.level.tile}, builder.level.mode);
    // What fills a tile takes the tile's unrounded size, so that a row of them is flush.
    const auto pixels = [&](Fixed size) { return size == builder.level.tile ? builder.tile : to_pixels(size); };
    return {pattern.w.value_or(pixels(usual.w)), pattern.h.value_or(pixels(usual.h))};
}

void add_thing(const Pattern& pattern, Box box, Source source, LevelBuilder& builder) {
    if (builder.level.things.size() == max_things) return builder.findings.fatal(source, too_many_things());
    Thing& thing = builder.level.things.emplace_back(pattern.thing);
    thing.box = pattern.size_is_wrong ? Box{} : box;
    thing.source = source;
    if (pattern.far_end) {
        thing.by_x = pattern.far_end->x - box.x;
        thing.by_y = pattern.far_end->y - box.y;
    }
    builder.stops += builder.level.paths[static_cast<std::size_t>(thing.path)].size();
    if (builder.stops > max_stops_in_all) {
        return builder.findings.fatal(source,
                                      fmt::format("the level's paths have more than the limit of {} stops in all",
                                                  with_commas(max_stops_in_all)));
    }
    if (!stays_within_limit(builder.level, thing)) {
        builder.findings.error(source, fmt::format("this {} goes beyond the limit of {} px", row_of(thing.kind).name,
                                                   with_commas(to_pixels(max_coordinate))));
    }
}

void read_thing(const Value& entry, LevelBuilder& builder) {
    Findings& findings = builder.findings;
    if (entry.type != Value::Table) {
        return findings.error(
            entry.source, "a thing must be a table such as { type = \"coin\", x = 0, y = 0 }, not " + describe(entry));
    }
    const std::optional<Pattern> type = find_type(entry, builder);
    const Entries entries = match_thing_keys(entry, type, true, findings);
    Pattern pattern = read_entries(entries, type, builder);
    const auto coordinate = [&](std::string_view name) -> std::optional<double> {
        if (const Field* field = entries.find(name)) return read_number(field->value, name, coordinate_range, findings);
        findings.error(entry.source,
                       fmt::format("this thing has no '{}'; give its top-left corner as x and y, in pixels", name));
        return std::nullopt;
    };
    const std::optional<double> x = coordinate("x"), y = coordinate("y");
    const auto [w, h] = size_of(pattern, builder);
    const Row row = read_row(entries, w, findings);
    if (!type) return;
    if (!x || !y) return add_thing(pattern, {}, entry.source, builder);

    // Every one of a row goes the same way that the first does.
    if (const std::optional<Vec> end = std::exchange(pattern.far_end, std::nullopt)) {
        pattern.thing.by_x = end->x - to_stored(*x);
        pattern.thing.by_y = end->y - to_stored(*y);
    }
    const double last = row.count - 1;
    if (std::max(std::abs(*x + last * row.dx), std::abs(*y + last * row.dy)) > to_pixels(max_coordinate)) {
        return findings.error(entry.source,
                              fmt::format("this row goes beyond the limit of {} px; make 'repeat' or 'step' smaller",
                                          with_commas(to_pixels(max_coordinate))));
    }
    for (std::int32_t n = 0; n < row.count && !findings.stopped(); ++n)
        add_thing(pattern, rounded_box(*x + n * row.dx, *y + n * row.dy, w, h, entry.source, findings), entry.source,
                  builder);
}

std::optional<Vec> read_pair(const Value& value, const Property& property, Findings& findings) {
    const bool lists_stops = !value.items.empty() && value.items.front().type == Value::List;
    if (is_pair(value) && !lists_stops) return read_two_numbers(value, property.name, property, findings);
    findings.error(value.source, fmt::format("'{}' must be two numbers, such as [128, 0]{}", property.name,
                                             lists_stops ? "; a list of stops goes in 'path'" : comma_advice(value)));
    return std::nullopt;
}

std::vector<Vec> read_path(const Value& value, Findings& findings) {
    if (const std::string_view advice = path_advice(value); !advice.empty()) {
        findings.error(value.source,
                       fmt::format("'path' must be a list of stops, such as [[64, 0], [64, 96]]; {}", advice));
        return {};
    }
    if (value.items.size() > max_stops) {
        findings.error(value.source, too_many_stops(value.items.size()));
        return {};
    }
    std::vector<Vec> stops;
    for (const Value& stop : value.items) {
        if (!is_pair(stop)) {
            findings.error(stop.source, fmt::format("each stop of a 'path' must be two numbers, such as [64, 0]{}",
                                                    comma_advice(stop)));
        } else if (const std::optional<Vec> offset = read_two_numbers(stop, "path", properties::by, findings)) {
            stops.push_back(*offset);
        }
    }
    return stops.size() == value.items.size() ? stops : std::vector<Vec>{};
}

void set_path(Thing& thing, std::vector<Vec> stops, LevelBuilder& builder) {
    if (stops.empty()) return;
    std::vector<std::pair<Fixed, Fixed>> key;
    key.reserve(stops.size());
    for (const Vec stop : stops) key.emplace_back(stop.x, stop.y);
    const auto [entry, is_new] =
        builder.path_numbers.try_emplace(std::move(key), static_cast<std::int32_t>(builder.level.paths.size()));
    if (is_new) builder.level.paths.push_back(std::move(stops));
    thing.path = entry->second;
    thing.by_x = thing.by_y = 0;
}

std::string too_many_stops(std::size_t count) {
    return fmt::format("this route has {} stops, more than the limit of {}; leave some out", with_commas(count),
                       with_commas(max_stops));
}

bool stays_within_limit(const Level& level, const Thing& thing) {
    const auto is_within = [&](Vec offset) {
        const Vec place = thing.box.corner() + offset;
        return std::abs(place.x) <= max_coordinate && std::abs(place.y) <= max_coordinate;
    };
    return is_within({thing.by_x, thing.by_y}) &&
           std::ranges::all_of(level.paths[static_cast<std::size_t>(thing.path)], is_within);
}

}  // namespace coop
