#include "levels/route_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace coop {
namespace {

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

}  // namespace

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
