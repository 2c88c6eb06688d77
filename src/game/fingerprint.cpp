#include "game/fingerprint.hpp"

#include "game/hasher.hpp"

namespace coop {
namespace {

// What version 1 summed, in its order. These two lists never change.
constexpr auto version_1_tuning = std::to_array<std::string_view>(
    {"speed",    "gravity",  "max_fall",   "jump",         "accel",       "air_accel",   "jump_grace",  "jump_cut",
     "stomp",    "boost",    "knock_fade", "thrust",       "turn",        "drag",        "brake",       "egg_speed",
     "egg_life", "egg_size", "nudge",      "magnet_range", "magnet_time", "return_hold", "return_grace"});

constexpr auto version_1_properties = std::to_array<std::pair<Kind, Names<5>>>({
    {Kind::Chicken, {"vx", "vy", "angle"}},
    {Kind::Lift, {"to", "by", "speed"}},
    {Kind::Ball, {"vx", "vy", "bounce", "after", "harmless"}},
    {Kind::Fox, {"speed", "facing", "after"}},
    {Kind::Hawk, {"speed", "range", "after"}},
    {Kind::Coin, {"value"}},
    {Kind::Key, {"color"}},
    {Kind::Door, {"color"}},
    {Kind::Teleporter, {"link"}},
    {Kind::Spikes, {"facing"}},
    {Kind::Puddle, {"slow"}},
    {Kind::Spring, {"power", "facing"}},
    {Kind::Bumper, {"bounce"}},
});

/// A table's rows: those of version 1 in its order, and those added since.
template <class Row>
struct RowsByAge {
    std::vector<Row> version_1, later;

    RowsByAge(std::span<const Row> rows, std::span<const std::string_view> old_names) {
        for (const std::string_view name : old_names) {
            if (const auto row = std::ranges::find(rows, name, &Row::name); row != rows.end())
                version_1.push_back(*row);
        }
        for (const Row& row : rows) {
            if (std::ranges::count(old_names, row.name) == 0) later.push_back(row);
        }
    }
};

std::span<const std::string_view> version_1_properties_of(Kind kind) {
    for (const auto& [old_kind, names] : version_1_properties) {
        if (old_kind == kind) return names;
    }
    return {};
}

void add_things_of(Hasher& hasher, const Level& level, const KindRow& row) {
    if ((row.traits & Decorative) != 0) return;
    const RowsByAge<Property> rows(row.properties, version_1_properties_of(row.kind));
    for (const ThingId id : level.ids(row.kind)) {
        const Thing& thing = level.things[id];
        hasher.add(row.symbol, thing.by_y, thing.box);
        for (const Property& property : rows.version_1) hasher.add(thing.*property.field);
        for (const Property& property : rows.later) {
            if (property.unit == Unit::Path || thing.*property.field == property.fallback) continue;
            hasher.add(property.name, thing.*property.field);
        }
        for (const Vec stop : level.paths[static_cast<std::size_t>(thing.path)]) hasher.add(stop);
    }
}

}  // namespace

bool is_version_1(const TuningRow& row) { return std::ranges::count(version_1_tuning, row.name) > 0; }

bool is_version_1(Kind kind, const Property& property) {
    return std::ranges::count(version_1_properties_of(kind), property.name) > 0;
}

std::uint64_t fingerprint(const Level& level, std::span<const TuningRow> physics_rows,
                          std::span<const KindRow> kind_rows) {
    Hasher hasher;
    hasher.add(level.mode, level.goal, level.edges, level.lives, level.seed, level.bounds);
    const RowsByAge<TuningRow> tuning(physics_rows, version_1_tuning);
    for (const TuningRow& row : tuning.version_1) hasher.add(level.tuning.*row.field);
    for (const TuningRow& row : tuning.later) {
        const std::int32_t value = level.tuning.*row.field;
        if (value != row.defaults[static_cast<std::size_t>(level.mode)]) hasher.add(row.name, value);
    }
    if (level.time_limit > 0) hasher.add(std::string_view("time_limit"), level.time_limit);
    for (const Kind kind : level.kinds_present) add_things_of(hasher, level, kind_rows[static_cast<std::size_t>(kind)]);
    return hasher.sum();
}

}  // namespace coop
