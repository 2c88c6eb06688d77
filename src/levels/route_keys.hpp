// Reading a route: `to`, `by` or `path`.
#pragma once

#include "levels/builder.hpp"
#include "levels/values.hpp"

namespace coop {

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
