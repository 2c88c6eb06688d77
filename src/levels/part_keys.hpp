// Reading the parts that are tables: `emit` and `attacks`. Things with the same one share an entry in the level.
#pragma once

#include "levels/builder.hpp"

namespace coop {

/// Reads a number or a choice by its row. Returns nothing if it is wrong.
template <class Owner>
std::optional<std::int32_t> read_plain_value(const Value& value, const Key<Owner>& key, Findings& findings) {
    if (choices_of(key.unit).empty()) return read_stored(value, key.name, {key.unit, key.min, key.max}, findings);
    const std::vector<std::string_view> choices = choices_of(key);
    const std::optional<std::size_t> index = read_choice(value, key.name, choices, findings);
    if (!index) return std::nullopt;
    const Words all = choices_of(key.unit);
    return static_cast<std::int32_t>(std::ranges::find(all, choices[*index]) - all.begin());
}

/// Where a key of an emitter or an attack belongs, or an empty string for any other.
std::string advise_on_part_key(const std::string& key);

/// An index into the level's `emitters`, or 0 if the value is wrong.
std::int32_t read_emitter(const Value& value, LevelBuilder& builder);

/// An index into the level's `attack_lists`, or 0 if the value is wrong or empty.
std::int32_t read_attacks(const Value& value, LevelBuilder& builder);

/// Sets a thing's `blink_on` and `blink_off`.
void read_blink(const Value& value, Thing& thing, Findings& findings);

}  // namespace coop
