// From a table of typed values to a Thing, by the table of kinds.
#pragma once

#include "levels/builder.hpp"
#include "levels/values.hpp"

namespace coop {

/// The most characters on a sign.
constexpr int longest_text = 1'000;

/// A thing that has no place yet: a legend's entry, or a built-in map character.
struct Pattern {
    Thing thing;
    std::optional<double> w, h;  ///< In pixels, where given.
    std::optional<Vec> far_end;  ///< A `to`, which becomes an offset once the place is known.
    bool size_is_wrong = false;
};

/// The names of the kinds that a level may place.
std::vector<std::string_view> placeable_names();

/// Reads a legend's entry: a table without `x` and `y`, or only a type's name.
std::optional<Pattern> read_pattern(const Value& entry, LevelBuilder& builder);

/// Adds `pattern` to the level at `box`, within the limits.
void add_thing(const Pattern& pattern, Box box, Source source, LevelBuilder& builder);

/// Reads an entry of `things` and adds it to the level.
void read_thing(const Value& entry, LevelBuilder& builder);

/// The error for going over `max_things`.
std::string too_many_things();

}  // namespace coop
