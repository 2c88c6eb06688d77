// A level in a replay. Every value of version 1 is written out, and later ones where they differ from their defaults.
// Things that differ only in place share an entry, and a flush row of them is `[x, y, count]`.
#include <map>

#include "files/replay/parts.hpp"
#include "game/fingerprint.hpp"

namespace coop {
namespace {

/// Exact, since every unit is a power of two.
Json in_units(std::int32_t stored, Unit unit) {
    return stored % one(unit) == 0 ? Json(stored / one(unit)) : Json(static_cast<double>(stored) / one(unit));
}

std::int32_t stored(const Json& value, std::string_view name, Unit unit, std::int32_t low, std::int32_t high) {
    const double units = value.is_number() ? std::round(value.get<double>() * one(unit)) : -1e18;
    if (!(low <= units && units <= high)) throw BadField(fmt::format("'{}' is not a number within its limits", name));
    return static_cast<std::int32_t>(units);
}

Json pixels(Fixed length) { return in_units(length, Unit::Length); }
Fixed coordinate(const Json& value) { return stored(value, "a place", Unit::Length, -max_coordinate, max_coordinate); }
Fixed extent(const Json& object, std::string_view name) {
    return stored(field(object, name), name, Unit::Length, 1, max_coordinate);
}

std::size_t index_of(const Json& object, std::string_view name, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, field(object, name).get<std::string>());
    if (found == names.end()) throw BadField(fmt::format("'{}' has an unknown value", name));
    return static_cast<std::size_t>(found - names.begin());
}

Json entry_for(const Thing& thing) {
    Json entry{{"type", row_of(thing.kind).name}, {"w", pixels(thing.box.w)}, {"h", pixels(thing.box.h)}};
    for (const Property& p : row_of(thing.kind).properties) {
        if (p.unit == Unit::Place) continue;
        const std::int32_t value = thing.*p.field;
        if (value == p.fallback && p.unit != Unit::Offset && !is_version_1(thing.kind, p)) continue;
        if (p.unit == Unit::Offset) {
            entry[p.name] = {pixels(thing.by_x), pixels(thing.by_y)};
        } else {
            entry[p.name] = choices_of(p.unit).empty() ? in_units(value, p.unit)
                                                       : Json(choices_of(p.unit)[static_cast<std::size_t>(value)]);
        }
    }
    entry["at"] = Json::array();
    return entry;
}

Json things_to_json(const Level& level) {
    Json entries = Json::array();
    std::map<Thing, std::size_t> entry_of;
    for (std::size_t n = 0; n < level.things.size();) {
        const auto placeless = [&](std::size_t index) {
            Thing thing = level.things[index];
            thing.box = placed(thing.box, {});
            thing.source = {};
            return thing;
        };
        const Box box = level.things[n].box;
        const Thing model = placeless(n);
        std::size_t count = 1;
        while (n + count < level.things.size() && placeless(n + count) == model &&
               level.things[n + count].box.corner() == Vec{level.things[n + count - 1].box.right(), box.y}) {
            ++count;
        }
        const auto [entry, fresh] = entry_of.try_emplace(model, entries.size());
        if (fresh) entries.push_back(entry_for(model));
        Json place{pixels(box.x), pixels(box.y)};
        if (count > 1) place.push_back(count);
        entries[entry->second]["at"].push_back(std::move(place));
        n += count;
    }
    return entries;
}

/// A property that the file lacks is one that a later release added, and its default keeps the old behaviour.
Thing model_from_json(const Json& entry, const Level& level) {
    const std::optional<Kind> kind = placeable_kind(field(entry, "type").get<std::string>());
    if (!kind) throw BadField("a thing has an unknown type");
    Thing thing = default_thing(*kind, level.tile);
    thing.box = {0, 0, extent(entry, "w"), extent(entry, "h")};
    for (const Property& p : row_of(*kind).properties) {
        if (p.unit == Unit::Place || !entry.contains(p.name)) continue;
        const Json& value = field(entry, p.name);
        if (p.unit == Unit::Offset) {
            thing.by_x = stored(list(value, p.name, 2, 2)[0], p.name, p.unit, p.min, p.max);
            thing.by_y = stored(value[1], p.name, p.unit, p.min, p.max);
        } else if (choices_of(p.unit).empty()) {
            thing.*p.field = stored(value, p.name, p.unit, p.min, p.max);
        } else {
            thing.*p.field = static_cast<std::int32_t>(index_of(entry, p.name, choices_of(p.unit)));
        }
    }
    if (thing.link >= std::ssize(level.links)) throw BadField("a teleporter has an unknown link");
    return thing;
}

void add_things(const Json& entry, Level& level) {
    Thing thing = model_from_json(entry, level);
    for (const Json& place : list(field(entry, "at"), "at")) {
        thing.box = placed(thing.box, {coordinate(list(place, "at", 2, 3)[0]), coordinate(place[1])});
        for (int left = place.size() == 3 ? whole_number(place[2], "at", 1, int{max_things}) : 1; left > 0; --left) {
            const auto beyond = [](Fixed a, Fixed by) {
                return std::abs(a) > max_coordinate || std::abs(a + by) > max_coordinate;
            };
            if (beyond(thing.box.x, thing.by_x) || beyond(thing.box.y, thing.by_y))
                throw BadField("a thing is beyond 1,000,000 px");
            if (level.things.size() == max_things) throw BadField("it has more than 250,000 things");
            level.things.push_back(thing);
            thing.box.x += thing.box.w;
        }
    }
}

}  // namespace

Json level_to_json(const Level& level) {
    const auto name = [](const auto& names, auto value) { return names[static_cast<std::size_t>(value)]; };
    const Box b = level.bounds;
    Json physics;
    const Tuning defaults = default_tuning(level.mode);
    for (const TuningRow& row : tuning_table) {
        const std::int32_t value = level.tuning.*row.field;
        if (is_version_1(row) || value != defaults.*row.field) physics[row.name] = in_units(value, row.unit);
    }
    Json json{{"name", level.name},
              {"hint", level.hint},
              {"mode", name(mode_names, level.mode)},
              {"goal", name(goal_names, level.goal)},
              {"edges", name(edge_names, level.edges)},
              {"bounds", {{"x", pixels(b.x)}, {"y", pixels(b.y)}, {"w", pixels(b.w)}, {"h", pixels(b.h)}}},
              {"lives", level.lives},
              {"seed", level.seed},
              {"par_ticks", level.par},
              {"tile", pixels(level.tile)},
              {"cell", pixels(level.cell)},
              {"physics", physics},
              {"links", level.links},
              {"things", things_to_json(level)}};
    if (!level.theme.empty()) json["theme"] = level.theme;
    if (!level.music.empty()) json["music"] = level.music;
    if (!level.author.empty()) json["author"] = level.author;
    return json;
}

Level level_from_json(const Json& json) {
    Level level;
    level.name = field(json, "name").get<std::string>();
    level.hint = field(json, "hint").get<std::string>();
    if (json.contains("author")) level.author = field(json, "author").get<std::string>();
    level.mode = static_cast<Mode>(index_of(json, "mode", mode_names));
    level.goal = static_cast<Goal>(index_of(json, "goal", goal_names));
    level.edges = static_cast<Edges>(index_of(json, "edges", edge_names));
    if (json.contains("theme")) level.theme = field(json, "theme").get<std::string>();
    const Json& bounds = field(json, "bounds");
    level.bounds = {coordinate(field(bounds, "x")), coordinate(field(bounds, "y")), extent(bounds, "w"),
                    extent(bounds, "h")};
    level.lives = whole_field(json, "lives", 1, 2'000'000'000);
    level.seed = whole_field<std::int64_t>(json, "seed", INT64_MIN, INT64_MAX);
    level.par = whole_field(json, "par_ticks", 0, INT32_MAX);
    if (json.contains("music")) level.music = field(json, "music").get<std::string>();
    level.tile = extent(json, "tile");
    level.cell = extent(json, "cell");
    level.links = field(json, "links").get<std::vector<std::string>>();
    level.tuning = default_tuning(level.mode);
    const Json& physics = field(json, "physics");
    for (const TuningRow& row : tuning_table) {
        if (physics.contains(row.name))
            level.tuning.*row.field = stored(field(physics, row.name), row.name, row.unit, row.min, row.max);
    }
    for (const Json& entry : list(field(json, "things"), "things")) add_things(entry, level);
    if (std::ranges::count(level.things, Kind::Chicken, &Thing::kind) != 1)
        throw BadField("it does not have exactly one chicken");
    prepare(level);
    return level;
}

}  // namespace coop
