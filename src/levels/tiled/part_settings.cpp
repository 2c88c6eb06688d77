// `blink`, `emit` and `attacks`, which have values within them. A map gives one as text in TOML, or member by member:
// `emit.thing.gravity`, `attacks.2.do`.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "levels/part_keys.hpp"
#include "levels/tiled/conversion.hpp"
#include "levels/toml/parse.hpp"
#include "text/unicode.hpp"

namespace coop::tiled {
namespace {

void move_to(Source at, Value& value) {
    value.source = at;
    for (Value& item : value.items) move_to(at, item);
    for (Field& field : value.fields) move_to(field.source = at, field.value);
}

/// A table, or with `as_list` a list of them. The outer brackets may be left out, and lines may break anywhere.
std::optional<Value> tables_from_text(const Setting& setting, bool as_list, Findings& findings) {
    std::string text(trimmed(setting.value));
    const bool is_bare = !text.starts_with('{') && !text.starts_with('[');
    const bool has_a_key_a_line = is_bare && text.find('\n') != std::string::npos;
    if (!has_a_key_a_line) {
        std::ranges::replace_if(
            text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        text = is_bare ? "v = {" + text + "}" : "v = [" + text + "]";
    }
    Findings slips;
    outline(text, slips);  // For the limits.
    if (slips.playable()) text = mend_typing(text, slips);
    Value value = slips.playable() ? parse_toml(text, slips) : Value{};
    if (!slips.playable()) {
        const std::vector<Diagnostic> all = slips.in_order(text, "");
        findings.error(setting.source,
                       fmt::format("{} must be written as in a level file, such as {}: {}", in_quotes(setting.name),
                                   as_list ? "{ do = \"charge\" }, { do = \"leap\" }" : "thing = \"coin\", count = 12",
                                   first_error(all).message));
        return std::nullopt;
    }
    if (!has_a_key_a_line) value = Value(std::move(value.fields.front().value));
    if (value.items.size() == 1) value = Value(std::move(value.items.front()));
    if (as_list && value.type == Value::Table) value = {.type = Value::List, .items = {value}};
    move_to(setting.source, value);
    return value;
}

/// Makes `place`, whose key is `key`, what the setting says.
void set_whole(const Setting& setting, std::string_view key, Value& place, Findings& findings) {
    const bool is_name = key == "thing" && setting.value.find('=') == std::string::npos;
    if (is_name) {
        if (place.type != Value::Table) place = {.source = setting.source};
        slot(place, "type", setting.source) = text_value(setting.value, setting.source);
    } else if (key == "emit" || key == "thing" || key == "attacks" || key.empty()) {
        if (std::optional<Value> value = tables_from_text(setting, key == "attacks", findings))
            place = std::move(*value);
    } else if (key == "blink") {
        place = {Value::List, setting.source};
        for (const std::string_view number : split_numbers(setting.value))
            place.items.push_back(text_value(number, setting.source));
    } else {
        place = text_value(colour_name(setting.value), setting.source);
    }
}

/// The same for the member of `place` that the dotted `path` leads to. Returns false if there can be none.
bool set_within(const Setting& setting, std::string_view key, std::string_view path, Value& place, Findings& findings) {
    if (path.empty()) {
        set_whole(setting, key, place, findings);
        return true;
    }
    const std::string_view member = path.substr(0, path.find('.'));
    const std::string_view rest = path.substr(std::min(path.size(), member.size() + 1));
    const Source at = setting.source;
    if (key == "blink") {
        if (path != "on" && path != "off") return false;
        place.type = Value::List;
        place.items.resize(2, text_value("0", at));
        place.items[path == "on" ? 0 : 1] = text_value(setting.value, at);
        return true;
    }
    if (key == "attacks") {
        // Members with no number are those of the only attack.
        std::size_t number = 1;
        const char* const end = member.data() + member.size();
        const bool is_numbered = std::from_chars(member.data(), end, number).ptr == end;
        if (number == 0 || number > max_attacks + 1) return false;
        place.type = Value::List;
        if (place.items.size() < number) place.items.resize(number, {.source = at});
        return set_within(setting, "", is_numbered ? rest : path, place.items[number - 1], findings);
    }
    if (key == "thing" && place.type == Value::Text) {
        const Value type = std::exchange(place, {.source = at});
        slot(place, "type", at) = type;
    }
    return !member.empty() && set_within(setting, member, rest, slot(place, member, at), findings);
}

/// Whether a member of an `emit` asks for nothing: it is at its default, or is a `thing` of plain values and no type.
bool is_idle_member(const Field& member) {
    const auto is_property = [](const Field& field) {
        return field.key == "w" || field.key == "h" || std::ranges::any_of(kinds, [&](const KindRow& row) {
                   return std::ranges::count(row.properties, field.key, &Property::name) > 0;
               });
    };
    if (member.key == "thing")
        return member.value.type == Value::Table && std::ranges::all_of(member.value.fields, is_property);
    const auto key = std::ranges::find(emitter_keys, member.key, &Key<Emitter>::name);
    Findings unheard;
    return key != emitter_keys.end() && read_plain_value(member.value, *key, unheard) == key->fallback;
}

bool is_unset(const Field& field) {
    const Value& value = field.value;
    if (field.key == "blink") return std::ranges::count(value.items, "0", &Value::text) == 2;
    return field.key == "emit" && value.type == Value::Table && std::ranges::all_of(value.fields, is_idle_member);
}

}  // namespace

bool set_part(const Setting& setting, const std::string& key, std::string_view member, Value& table,
              Findings& findings) {
    const bool is_known = set_within(setting, key, member, slot(table, key, setting.source), findings);
    std::erase_if(table.fields, [&](const Field& field) {
        return field.key == key && field.value.type == Value::Table && field.value.fields.empty();
    });
    return is_known;
}

void drop_unset_parts(Value& value) {
    for (Value& item : value.items) drop_unset_parts(item);
    for (Field& field : value.fields) drop_unset_parts(field.value);
    std::erase_if(value.fields, is_unset);
}

}  // namespace coop::tiled
