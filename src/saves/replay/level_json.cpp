// A level in a replay. Every value of version 1 is written out, and later ones where they differ from their defaults.
// Things that differ only in place share an entry, and a flush row of them is `[x, y, count]`.
#include <map>

#include "game/fingerprint.hpp"
#include "game/players.hpp"
#include "levels/thing_keys.hpp"
#include "saves/replay/parts.hpp"
#include "text/unicode.hpp"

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

/// Whether a property came after version 1 and is at its default, so that a replay need not mention it.
bool goes_unsaid(const Thing& thing, const Property& p, const Level& level) {
    const Thing usual = default_thing(thing.kind, level.tile);
    const bool is_usual = thing.*p.field == usual.*p.field && (p.unit != Unit::Offset || thing.by_y == usual.by_y);
    return is_usual && !is_version_1(thing.kind, p);
}

Json paths_to_json(const Level& level) {
    Json paths = Json::array();
    for (const std::vector<Vec>& path : level.paths) {
        Json& stops = paths.emplace_back(Json::array());
        for (const Vec stop : path) stops.push_back({pixels(stop.x), pixels(stop.y)});
    }
    return paths;
}

Vec offset_from_json(const Json& pair, std::string_view name) {
    const auto half = [&](const Json& value) {
        return stored(value, name, Unit::Offset, properties::by.min, properties::by.max);
    };
    return {half(list(pair, name, 2, 2)[0]), half(pair[1])};
}

std::vector<std::vector<Vec>> paths_from_json(const Json& json) {
    std::vector<std::vector<Vec>> paths;
    for (const Json& stops : list(json, "paths", 1)) {
        // The first stands for no path.
        const std::size_t most = paths.empty() ? 0 : max_stops;
        std::vector<Vec>& path = paths.emplace_back();
        for (const Json& stop : list(stops, "paths", 0, most)) path.push_back(offset_from_json(stop, "paths"));
    }
    return paths;
}

/// A number or a choice.
Json value_to_json(std::int32_t value, Unit unit) {
    return choices_of(unit).empty() ? in_units(value, unit) : Json(choices_of(unit)[static_cast<std::size_t>(value)]);
}

template <class Owner>
std::int32_t value_from_json(const Json& object, const Key<Owner>& key) {
    if (choices_of(key.unit).empty()) return stored(field(object, key.name), key.name, key.unit, key.min, key.max);
    return static_cast<std::int32_t>(index_of(object, key.name, choices_of(key.unit)));
}

template <class Part>
Json part_to_json(const Part& part, std::span<const Key<Part>> keys) {
    Json json = Json::object();
    for (const Key<Part>& key : keys) {
        if (part.*key.field != key.fallback) json[key.name] = value_to_json(part.*key.field, key.unit);
    }
    return json;
}

template <class Part>
Part part_from_json(const Json& json, std::span<const Key<Part>> keys) {
    Part part;
    for (const Key<Part>& key : keys) {
        if (json.contains(key.name)) part.*key.field = value_from_json(json, key);
    }
    return part;
}

Json entry_for(const Thing& thing, const Level& level) {
    Json entry{{"type", row_of(thing.kind).name}, {"w", pixels(thing.box.w)}, {"h", pixels(thing.box.h)}};
    for (const Property& p : row_of(thing.kind).properties) {
        if (p.unit == Unit::Place || goes_unsaid(thing, p, level)) continue;
        const std::int32_t value = thing.*p.field;
        if (p.unit == Unit::Offset) {
            entry[p.name] = {pixels(thing.by_x), pixels(thing.by_y)};
        } else {
            entry[p.name] =
                p.unit == Unit::Blink ? Json{thing.blink_on, thing.blink_off} : value_to_json(value, p.unit);
        }
    }
    return entry;
}

Json things_to_json(const Level& level) {
    Json entries = Json::array();
    std::map<Thing, std::size_t> entry_of;
    // The other players' chickens are copies of the first.
    for (std::size_t n = level.end(Kind::Chicken) - 1; n < level.things.size();) {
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
        if (fresh) entries.push_back(entry_for(model, level));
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
            const Vec by = offset_from_json(value, p.name);
            thing.by_x = by.x;
            thing.by_y = by.y;
        } else if (p.unit == Unit::Blink) {
            thing.blink_on = whole_number(list(value, p.name, 2, 2)[0], p.name, p.min, p.max);
            thing.blink_off = whole_number(value[1], p.name, p.min, p.max);
        } else {
            thing.*p.field = value_from_json(entry, p);
        }
    }
    if (thing.link >= std::ssize(level.links)) throw BadField("a teleporter has an unknown link");
    if (thing.path >= std::ssize(level.paths)) throw BadField("a thing has an unknown path");
    if (thing.text >= std::ssize(level.texts)) throw BadField("a sign has an unknown text");
    if (thing.emit >= std::ssize(level.emitters)) throw BadField("a thing has an unknown emitter");
    if (thing.attacks >= std::ssize(level.attack_lists)) throw BadField("an enemy has unknown attacks");
    return thing;
}

void write_parts(const Level& level, Json& json) {
    for (const Thing& prototype : level.prototypes) json["prototypes"].push_back(entry_for(prototype, level));
    for (const Emitter& emitter : std::span(level.emitters).subspan(1)) {
        json["emitters"].push_back(part_to_json(emitter, emitter_keys));
        json["emitters"].back()["thing"] = emitter.prototype;
    }
    for (const std::vector<Attack>& attacks : std::span(level.attack_lists).subspan(1)) {
        Json& written = json["attacks"].emplace_back(Json::array());
        for (const Attack& attack : attacks) written.push_back(part_to_json(attack, attack_keys));
    }
}

void read_parts(const Json& json, Level& level) {
    for (const Json& entry : optional_list(json, "emitters", max_things)) {
        level.emitters.push_back(part_from_json(entry, emitter_keys));
        level.emitters.back().prototype = whole_field(entry, "thing", 0, int{max_prototypes});
    }
    for (const Json& entries : optional_list(json, "attacks", max_things)) {
        std::vector<Attack>& attacks = level.attack_lists.emplace_back();
        for (const Json& entry : list(entries, "attacks", 1, max_attacks)) {
            attacks.push_back(part_from_json(entry, attack_keys));
            if (attacks.back().emit >= std::ssize(level.emitters)) throw BadField("an attack has an unknown emitter");
        }
    }
    for (const Json& entry : optional_list(json, "prototypes", max_prototypes + 1)) {
        const Thing& prototype = level.prototypes.emplace_back(model_from_json(entry, level));
        if (!can_be_emitted(prototype.kind)) throw BadField("an emitter has the wrong kind of thing");
    }
    for (const Emitter& emitter : std::span(level.emitters).subspan(1)) {
        if (emitter.prototype >= std::ssize(level.prototypes)) throw BadField("an emitter has an unknown thing");
    }
}

/// `stops` counts those on the paths of all things so far.
void add_things(const Json& entry, Level& level, std::size_t& stops) {
    Thing thing = model_from_json(entry, level);
    for (const Json& place : list(field(entry, "at"), "at")) {
        thing.box = placed(thing.box, {coordinate(list(place, "at", 2, 3)[0]), coordinate(place[1])});
        for (int left = place.size() == 3 ? whole_number(place[2], "at", 1, int{max_things}) : 1; left > 0; --left) {
            stops += level.paths[static_cast<std::size_t>(thing.path)].size();
            if (stops > max_stops_in_all) throw BadField("its paths have more than 1,000,000 stops");
            if (thing.box.x > max_coordinate || !stays_within_limit(level, thing))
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
    Json json{{"rules", level.revision},
              {"name", level.name},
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
    if (level.time_limit > 0) json["time_limit_ticks"] = level.time_limit;
    if (level.paths.size() > 1) json["paths"] = paths_to_json(level);
    if (level.texts.size() > 1) json["texts"] = level.texts;
    if (level.endless_lives) json["endless_lives"] = true;
    if (level.least_players > 1) json["least_players"] = level.least_players;
    if (level.count(Kind::Chicken) > 1) json["players"] = level.count(Kind::Chicken);
    if (level.target > 0) json["target"] = level.target;
    if (level.medals.back() > 0) json["medals"] = level.medals;
    if (level.zoom != whole) json["zoom"] = in_units(level.zoom, Unit::Factor);
    write_parts(level, json);
    return json;
}

Level level_from_json(const Json& json) {
    Level level;
    level.revision = json.contains("rules") ? whole_field(json, "rules", 1, todays_revision) : 1;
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
    if (json.contains("time_limit_ticks")) level.time_limit = whole_field(json, "time_limit_ticks", 1, longest_timer);
    if (json.contains("paths")) level.paths = paths_from_json(field(json, "paths"));
    if (json.contains("texts")) level.texts = list(field(json, "texts"), "texts", 1).get<std::vector<std::string>>();
    for (const std::string& text : level.texts) {
        if (first_characters(text, longest_text).size() < text.size()) throw BadField("a sign's text is too long");
    }
    level.tuning = default_tuning(level.mode);
    const Json& physics = field(json, "physics");
    for (const TuningRow& row : tuning_table) {
        if (physics.contains(row.name))
            level.tuning.*row.field = stored(field(physics, row.name), row.name, row.unit, row.min, row.max);
    }
    level.endless_lives = json.value("endless_lives", false);
    if (json.contains("target")) level.target = whole_field(json, "target", 1, INT32_MAX);
    if (json.contains("medals")) level.medals = field(json, "medals").get<decltype(level.medals)>();
    if (json.contains("zoom")) level.zoom = stored(field(json, "zoom"), "zoom", Unit::Factor, whole / 4, 4 * whole);
    read_parts(json, level);
    std::size_t stops = 0;
    for (const Json& entry : list(field(json, "things"), "things")) add_things(entry, level, stops);
    if (std::ranges::count(level.things, Kind::Chicken, &Thing::kind) != 1)
        throw BadField("it does not have exactly one chicken");
    prepare(level);
    const auto count = [&](const char* name) {
        return static_cast<std::size_t>(json.contains(name) ? whole_field<int>(json, name, 1, max_players) : 1);
    };
    level.least_players = count("least_players");
    return with_players(std::move(level), count("players"));
}

}  // namespace coop
