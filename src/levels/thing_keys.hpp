// From a table of typed values to a Thing, by the table of kinds.
#pragma once

#include "levels/builder.hpp"
#include "levels/values.hpp"

namespace coop {

/// The most characters on a sign.
constexpr int longest_text = 1'000;

constexpr Range repeat_range{Unit::Count, 1, max_things};

/// The names of the kinds that a level may place.
std::vector<std::string_view> placeable_names();

/// Reads a legend's entry: a table without `x` and `y`, or only a type's name.
std::optional<Pattern> read_pattern(const Value& entry, LevelBuilder& builder);

/// Whether a key of the legend has more than one character, and so can be used only as a `type` or a `thing`.
bool is_long_name(std::string_view key);

/// Makes the entries of `legend` known by name to whatever is read afterwards.
void name_legend_entries(const Value& legend, LevelBuilder& builder);

/// The legend's entry of that name, which must have been made known. Its mistakes are reported once.
std::optional<Pattern> read_legend_entry(const std::string& name, LevelBuilder& builder);

/// The size of `pattern` when it is not on the map, in pixels.
std::pair<double, double> size_of(const Pattern& pattern, const LevelBuilder& builder);

/// Adds `pattern` to the level at `box`, within the limits.
void add_thing(const Pattern& pattern, Box box, Source source, LevelBuilder& builder);

/// Reads an entry of `things` and adds it to the level.
void read_thing(const Value& entry, LevelBuilder& builder);

/// The error for going over `max_things`.
std::string too_many_things();

// ---- Reading a route: `to`, `by` or `path`.

/// The most stops on the paths of all things together. Each thing counts, since each may need its own timetable.
constexpr std::size_t max_stops_in_all = 1'000'000;

/// Whether it is one of `to`, `by` and `path`, of which a thing takes one.
constexpr bool gives_route(const Property& property) {
    return property.unit == Unit::Place || property.unit == Unit::Offset || property.unit == Unit::Path;
}

/// A `to` or a `by`.
std::optional<Vec> read_pair(const Value& value, const Property& property, Findings& findings);

/// Empty if the value is wrong.
std::vector<Vec> read_path(const Value& value, Findings& findings);

/// Gives `thing` these stops in place of any other route. Things with the same stops share an entry in the level.
void set_path(Thing& thing, std::vector<Vec> stops, LevelBuilder& builder);

/// The error for a route of `count` stops, which is more than `max_stops`.
std::string too_many_stops(std::size_t count);

/// Whether a thing's corner is within the coordinate limit all along its route.
bool stays_within_limit(const Level& level, const Thing& thing);

}  // namespace coop
