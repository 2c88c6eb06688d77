#include "levels/part_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "levels/thing_keys.hpp"

namespace coop {
namespace {

/// The index of `entry` in `entries`, where it is added if it is new.
template <class Entry>
std::int32_t number_of(const Entry& entry, std::vector<Entry>& entries, std::map<Entry, std::int32_t>& numbers) {
    const auto [found, is_new] = numbers.try_emplace(entry, static_cast<std::int32_t>(entries.size()));
    if (is_new) entries.push_back(entry);
    return found->second;
}

/// Matches the keys of `table` with those of a part and any `more`, and reads the part's own.
template <class Part>
Entries read_part(const Value& table, std::span<const Key<Part>> keys, std::vector<std::string_view> more,
                  std::string_view owner, const Advice& advice, Part& part, LevelBuilder& builder) {
    for (const Key<Part>& key : keys) more.push_back(key.name);
    Entries entries = match_keys(table, std::move(more), owner, builder.findings, advice);
    for (const Key<Part>& key : keys) {
        const Field* field = entries.find(key.name);
        if (field == nullptr) continue;
        part.*key.field = key.unit == Unit::Emitter
                              ? read_emitter(field->value, builder)
                              : read_plain_value(field->value, key, builder.findings).value_or(key.fallback);
    }
    return entries;
}

std::string advise_on_emitter_key(const std::string& key) {
    if (key == "type") return "write thing = \"coin\", or thing = { type = \"coin\" }";
    for (const KindRow& row : kinds) {
        const bool has_key = key == "w" || key == "h" || std::ranges::count(row.properties, key, &Property::name) > 0;
        if (!can_be_emitted(row.kind) || !has_key) continue;
        if (key == "phase") return "it goes beside 'emit', on the thing that emits";
        return fmt::format("it belongs to what is emitted: write thing = {{ type = \"{}\", {} = ... }}", row.name, key);
    }
    return advise_on_part_key(key);
}

std::string advise_on_attack_key(const std::string& key) {
    if (key == "type") return fmt::format("an attack is chosen by 'do': {}", one_of(attack_names));
    if (std::ranges::count(row_of(Kind::Hawk).properties, key, &Property::name) > 0)
        return "it goes beside 'attacks', on the enemy itself";
    return advise_on_part_key(key);
}

std::string why_not_emitted(const Level& level, const Thing& thing) {
    if (level.emitter(thing.emit).every > 0) return "what is emitted cannot itself emit on a clock; remove its 'every'";
    if (can_be_emitted(thing.kind)) return {};
    std::vector<std::string_view> names;
    for (const KindRow& row : kinds) {
        if (can_be_emitted(row.kind)) names.push_back(row.name);
    }
    return fmt::format("the type '{}' cannot be emitted; use {}", row_of(thing.kind).name, one_of(names));
}

std::optional<std::int32_t> read_prototype(const Value& value, LevelBuilder& builder) {
    ++builder.legend_depth;
    const std::optional<Pattern> pattern = read_pattern(value, builder);
    --builder.legend_depth;
    if (!pattern || pattern->size_is_wrong) return std::nullopt;
    Thing thing = pattern->thing;
    if (const std::string why = why_not_emitted(builder.level, thing); !why.empty()) {
        builder.findings.error(value.source, why);
        return std::nullopt;
    }
    if (pattern->far_end || thing.path != 0 || thing.by_x != 0 || thing.by_y != 0)
        builder.findings.warning(value.source,
                                 "a route has no effect on what is emitted, which has no place to measure it from");
    const auto [w, h] = size_of(*pattern, builder);
    thing.box = {0, 0, to_stored(w), to_stored(h)};
    thing.path = thing.by_x = thing.by_y = 0;
    const std::int32_t number = number_of(thing, builder.level.prototypes, builder.prototype_numbers);
    if (builder.level.prototypes.size() <= max_prototypes) return number;
    builder.findings.fatal(value.source, fmt::format("the level emits more than the limit of {} different things",
                                                     with_commas(max_prototypes)));
    return std::nullopt;
}

}  // namespace

std::string advise_on_part_key(const std::string& key) {
    if (key == "thing" || std::ranges::count(emitter_keys, key, &Key<Emitter>::name) > 0)
        return fmt::format("it belongs to an emitter: write emit = {{ {} = ... }}", key);
    if (std::ranges::count(attack_keys, key, &Key<Attack>::name) > 0)
        return fmt::format("it belongs to an attack: write attacks = [{{ {} = ... }}]", key);
    return {};
}

std::int32_t read_emitter(const Value& value, LevelBuilder& builder) {
    if (value.type != Value::Table) {
        builder.findings.error(
            value.source,
            "'emit' must be a table such as { thing = \"coin\", count = 12, spread = 360 }, not " + describe(value));
        return 0;
    }
    Emitter emitter;
    const Entries entries =
        read_part(value, emitter_keys, {"thing"}, "an emitter", advise_on_emitter_key, emitter, builder);
    const Field* thing = entries.find("thing");
    if (thing == nullptr)
        builder.findings.error(value.source, "this emitter has no 'thing'; add one, such as thing = \"coin\"");
    const std::optional<std::int32_t> prototype =
        thing == nullptr ? std::nullopt : read_prototype(thing->value, builder);
    if (!prototype) return 0;
    emitter.prototype = *prototype;
    if (builder.level.emitters.size() <= max_things)
        return number_of(emitter, builder.level.emitters, builder.emitter_numbers);
    builder.findings.fatal(value.source, fmt::format("the level has more than the limit of {} different emitters",
                                                     with_commas(max_things)));
    return 0;
}

std::int32_t read_attacks(const Value& value, LevelBuilder& builder) {
    Findings& findings = builder.findings;
    const auto is_table = [](const Value& item) { return item.type == Value::Table; };
    if (value.type != Value::List || !std::ranges::all_of(value.items, is_table)) {
        findings.error(value.source, "'attacks' must be a list of tables, such as [{ do = \"charge\", speed = 8 }]");
        return 0;
    }
    if (value.items.size() > max_attacks) {
        findings.error(value.source,
                       fmt::format("'attacks' has more than the limit of {} attacks; remove some", max_attacks));
        return 0;
    }
    std::vector<Attack> attacks;
    for (const Value& item : value.items) {
        const Entries entries =
            read_part(item, attack_keys, {}, "an attack", advise_on_attack_key, attacks.emplace_back(), builder);
        if (entries.find("do") == nullptr)
            findings.error(item.source, fmt::format("this attack has no 'do'; add one: {}", one_of(attack_names)));
    }
    return attacks.empty() ? 0 : number_of(attacks, builder.level.attack_lists, builder.attack_numbers);
}

void read_blink(const Value& value, Thing& thing, Findings& findings) {
    if (value.type != Value::List || value.items.size() != 2)
        return findings.error(value.source, "'blink' must be two numbers of ticks, there and away, such as [60, 30]");
    const Range range{Unit::Count, properties::blink.min, properties::blink.max};
    const auto on = read_stored(value.items[0], "blink", range, findings),
               off = read_stored(value.items[1], "blink", range, findings);
    thing.blink_on = on && off ? *on : 0;
    thing.blink_off = on && off ? *off : 0;
}

}  // namespace coop
