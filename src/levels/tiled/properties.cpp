#include <fmt/format.h>

#include <charconv>

#include "levels/level_keys.hpp"
#include "levels/thing_keys.hpp"
#include "levels/tiled/conversion.hpp"
#include "levels/toml/parse.hpp"
#include "text/unicode.hpp"

namespace coop::tiled {
namespace {

/// `bounds.x` and `bounds_x` as `bounds` and `x`. The second is empty if there is only one part.
std::pair<std::string, std::string> split_name(const std::string& name) {
    const std::size_t cut = name.find_first_of("._");
    if (cut == std::string::npos) return {usual_key(name), ""};
    return {name.substr(0, cut), usual_key(name.substr(cut + 1))};
}

/// Text such as "gravity = 0.5, jump = 11", with or without braces.
Value table_from_text(const Setting& setting) {
    const std::string_view text = trimmed(setting.value);
    std::string entries(text.starts_with('{') && text.ends_with('}') ? text.substr(1, text.size() - 2) : text);
    std::ranges::replace(entries, ',', '\n');
    std::ranges::replace(entries, ':', '=');
    Findings findings;
    const Outline parts = outline(entries, findings);
    Value table = findings.playable() ? parse_toml(parts.rest, findings) : Value{};
    if (!findings.playable()) return text_value(text, setting.source);
    table.source = setting.source;
    for (Field& field : table.fields) field.source = field.value.source = setting.source;
    return table;
}

Value bounds_from_text(const Setting& setting) {
    const std::vector<std::string_view> numbers = split_numbers(setting.value);
    constexpr Names<4> names{"x", "y", "w", "h"};
    if (numbers.size() != names.size() || setting.value.find('=') != std::string::npos) return table_from_text(setting);
    Value table{.source = setting.source};
    for (std::size_t n = 0; n < names.size(); ++n)
        slot(table, names[n], setting.source) = text_value(numbers[n], setting.source);
    return table;
}

Value scores_from_text(const Setting& setting) {
    Value list{.type = Value::List, .source = setting.source};
    for (const std::string_view number : split_numbers(setting.value))
        list.items.push_back(text_value(number, setting.source));
    return list;
}

/// Returns whether the level has such a key.
bool add_level_key(const Setting& setting, Value& root) {
    const Source at = setting.source;
    const auto is_tuning = [](std::string_view name) {
        return std::ranges::count(tuning_table, name, &TuningRow::name) > 0;
    };
    const auto set_member = [&](std::string_view table, std::string_view member) {
        slot(slot(root, table, at), member, at) = text_value(setting.value, at);
        return true;
    };
    const auto [head, member] = split_name(setting.name);
    if (is_tuning(setting.name)) return set_member("physics", setting.name);
    if (head == "physics" && is_tuning(member)) return set_member(head, member);
    if (head == "bounds" && member.size() == 1 && member.find_first_of("xywh") == 0) return set_member(head, member);

    const LevelKey* key = find_level_key(setting.name);
    if (key == nullptr || key->type == KeyType::Legend || key->type == KeyType::Map || key->type == KeyType::Things ||
        key->type == KeyType::Steps)
        return false;
    // A map made for another game may have a theme of its own, which is no reason to refuse it.
    if (key->name == "theme" && !closest(trimmed(setting.value), theme_names)) return false;
    Value value = key->type == KeyType::Physics  ? table_from_text(setting)
                  : key->type == KeyType::Bounds ? bounds_from_text(setting)
                  : key->type == KeyType::Scores ? scores_from_text(setting)
                                                 : text_value(setting.value, at);
    Value& place = slot(root, key->name, at);
    for (Field& earlier : place.fields) slot(value, earlier.key, earlier.source) = std::move(earlier.value);
    place = std::move(value);
    return true;
}

/// A later route takes the place of an earlier one, as an object's `to` does of its tile's `by`.
void drop_other_routes(const Property& kept, Value& table) {
    std::erase_if(table.fields, [&](const Field& field) {
        return field.key != kept.name && (field.key == "to" || field.key == "by" || field.key == "path");
    });
}

/// The numbers go in pairs, whatever stands between them: "64,0 64,96" or "[[64, 0], [64, 96]]".
Value stops_from_text(const Setting& setting) {
    Value path{Value::List, setting.source};
    for (const std::string_view number : split_numbers(setting.value)) {
        if (path.items.empty() || path.items.back().items.size() == 2)
            path.items.push_back({Value::List, setting.source});
        path.items.back().items.push_back(text_value(number, setting.source));
    }
    return path;
}

/// `to` or `by`: both numbers at once, or the one that `member` names.
void set_pair(const Setting& setting, const Property& property, const std::string& member, Value& table) {
    const Source at = setting.source;
    Value& pair = slot(table, property.name, at);
    pair.type = Value::List;
    if (member.empty()) {
        pair.items.clear();
        for (const std::string_view number : split_numbers(setting.value)) pair.items.push_back(text_value(number, at));
    } else {
        pair.items.resize(2, text_value("0", at));
        pair.items[member == "x" ? 0 : 1] = text_value(setting.value, at);
    }
}

/// Returns whether `kind` has such a property.
bool add_thing_key(const Setting& setting, Kind kind, Value& table, Findings& findings) {
    const std::span<const Property> properties = row_of(kind).properties;
    const bool is_whole = std::ranges::count(properties, setting.name, &Property::name) > 0;
    const auto [head, member] = is_whole ? std::pair(setting.name, std::string()) : split_name(setting.name);
    const auto property = std::ranges::find(properties, head, &Property::name);
    const bool known = property != properties.end();
    if (known && (property->unit == Unit::Blink || property->unit == Unit::Emitter || property->unit == Unit::Attacks))
        return set_part(setting, head, member, table, findings);
    if (known && gives_route(*property)) {
        const bool is_path = property->unit == Unit::Path;
        if (!member.empty() && (is_path || (member != "x" && member != "y"))) return false;
        drop_other_routes(*property, table);
        if (is_path) {
            slot(table, head, setting.source) = stops_from_text(setting);
        } else {
            set_pair(setting, *property, member, table);
        }
        return true;
    }
    if (!member.empty() || (!known && head != "w" && head != "h")) return false;
    const bool is_colour = known && (property->unit == Unit::Colour || property->unit == Unit::AnyColour);
    slot(table, head, setting.source) =
        text_value(is_colour ? colour_name(setting.value) : setting.value, setting.source);
    return true;
}

/// Tiled flips across the diagonal first, then left to right, then top to bottom, and turns an object last.
std::int32_t turned(std::int32_t facing, Gid flips, double rotation) {
    if ((flips & flip_diagonal) != 0) facing = Left - facing;  // Up and left change places, as do right and down.
    if ((flips & (axis_of(facing) == Axis::X ? flip_x : flip_y)) != 0) facing += 2;
    return (facing + 4 + static_cast<std::int32_t>(std::lround(std::fmod(rotation, 360) / 90))) % 4;
}

}  // namespace

Value text_value(std::string_view text, Source at) { return {Value::Text, at, 0, std::string(text)}; }

Value& slot(Value& table, std::string_view key, Source at) {
    const auto found = std::ranges::find(table.fields, key, &Field::key);
    if (found != table.fields.end()) return found->value;
    return table.fields.emplace_back(Field{std::string(key), at, {.source = at}}).value;
}

std::string_view colour_name(std::string_view text) {
    constexpr std::array<int, colour_names.size()> shades{0xFFD700, 0xFF0000, 0x0000FF, 0x00B000, 0x9000B0, 0xC0C0C0,
                                                          0xFF9000, 0xFF90C0, 0xFFFF00, 0xFFFFFF, 0x000000, 0x8B4513};
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) return text;
    int rgb = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(end - 6, end, rgb, 16).ptr != end) return text;
    const auto distance = [&](int shade) {
        int sum = 0;
        for (const int shift : {0, 8, 16}) {
            const int gap = (shade >> shift & 0xFF) - (rgb >> shift & 0xFF);
            sum += gap * gap;
        }
        return sum;
    };
    return colour_names[static_cast<std::size_t>(std::ranges::min_element(shades, {}, distance) - shades.begin())];
}

Value level_table(const Settings& settings, Conversion& conversion) {
    Value root;
    for (const Setting& setting : settings) {
        // A map made for another game may name music of its own, which is no reason to refuse it.
        if (setting.name == "music" && std::ranges::count(tune_names, lower_case(trimmed(setting.value))) == 0) {
            const std::optional<std::size_t> near = closest(setting.value, tune_names);
            conversion.unknown_properties.add(
                near ? fmt::format("'music' (did you mean '{}'?)", tune_names[*near]) : "'music'", setting.source);
            continue;
        }
        // Tiled gives a new number the value 0, and other games take that for no limit.
        if (setting.name == "time_limit" && trimmed(setting.value) == "0") continue;
        if (!add_level_key(setting, root)) conversion.unknown_properties.add(in_quotes(setting.name), setting.source);
    }
    return root;
}

Pattern pattern_for(Kind kind, const Layer& layer, const TileUse& use, const Object* object, Conversion& conversion) {
    const KindRow& row = row_of(kind);
    Value table;
    slot(table, "type", {}) = text_value(row.name, {});
    bool follows_flips = std::ranges::count(row.properties, Unit::Facing, &Property::unit) > 0;
    const auto add = [&](const Settings& settings, bool is_objects) {
        for (const Setting& setting : settings) {
            conversion.budget.take_property(setting.name.size() + setting.value.size(), setting.source);
            if (is_objects && setting.name == "facing") follows_flips = false;
            if (setting.names_object && setting.name != "link" &&
                std::ranges::count(row.properties, setting.name, &Property::name) > 0) {
                conversion.builder.findings.error(
                    setting.source, fmt::format("{} names an object, as only an object's own 'to' or 'link' may, "
                                                "or its 'path' if that is a polyline or a polygon; give it a value",
                                                in_quotes(setting.name)));
                continue;
            }
            if (add_thing_key(setting, kind, table, conversion.builder.findings)) continue;
            conversion.unknown_properties.add(fmt::format("{} ({})", in_quotes(setting.name), row.name),
                                              setting.source);
        }
    };
    const bool has_own_type = object != nullptr && !object->type.empty();
    if (has_own_type || use.tile != nullptr)
        add(conversion.settings->defaults_of(has_own_type ? object->type : use.tile->type), false);
    add(layer.settings, false);
    if (use.tile != nullptr) add(use.tile->settings, false);
    if (object != nullptr && object->inherited != nullptr) add(*object->inherited, true);
    if (object != nullptr) add(object->settings, true);

    drop_unset_parts(table);
    Pattern pattern = read_pattern(table, conversion.builder).value();
    if (follows_flips)
        pattern.thing.facing = turned(pattern.thing.facing, use.flips, object != nullptr ? object->rotation : 0);
    // The level's `tile` is the shorter side of an oblong one, but a lift or a saw goes four widths.
    if (pattern.thing.by_x != 0 && std::ranges::count(table.fields, "by", &Field::key) == 0)
        pattern.thing.by_x = 4 * to_stored(conversion.cell.x);
    return pattern;
}

}  // namespace coop::tiled
