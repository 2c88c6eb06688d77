// A map goes through these stages:
//   xml_nodes or json_nodes -> library -> layers -> tile_layer, objects -> properties -> level/checks or tidy_level
#include "levels/tiled/tiled.hpp"

#include <fmt/format.h>

#include "levels/checks.hpp"
#include "levels/level_keys.hpp"
#include "levels/no_effect.hpp"
#include "levels/tiled/conversion.hpp"
#include "levels/tiled/tidy_level.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace coop {
namespace tiled {
namespace {

void read_grid(const Node& map, Conversion& conversion) {
    if (map.name == "tileset" || map.name == "template")
        throw MapError(map.source, fmt::format("this is a Tiled {}, not a map; open a map that uses it", map.name));
    if (map.name != "map") throw MapError(map.source, "this is not a Tiled map");
    if (const std::string_view way = map.get("orientation"); !way.empty() && way != "orthogonal") {
        throw MapError(map.source, fmt::format("this map is {}, and only orthogonal maps can be played; change its "
                                               "orientation in Tiled's map properties",
                                               in_quotes(way)));
    }
    conversion.is_infinite = map.get("infinite") == "1" || map.get("infinite") == "true";
    conversion.columns = map.integer("width", 0, most_tiles_across);
    conversion.rows = map.integer("height", 0, most_tiles_across);
    conversion.cell = {static_cast<double>(map.integer("tilewidth", 1, most_tiles_across)),
                       static_cast<double>(map.integer("tileheight", 1, most_tiles_across))};
    conversion.builder.tile = std::min(conversion.cell.x, conversion.cell.y);
}

Box declared_size(const Node& map, const Conversion& conversion) {
    const Point size{static_cast<double>(conversion.columns) * conversion.cell.x,
                     static_cast<double>(conversion.rows) * conversion.cell.y};
    return box_between({}, size, map.source, "the map");
}

/// An infinite map's own size means nothing, so it is as large as its chunks and things.
Box default_bounds(const Node& map, const Conversion& conversion) {
    if (conversion.drawn_bounds) return *conversion.drawn_bounds;
    const Box declared = declared_size(map, conversion);
    const bool has_size = declared.w > 0 && declared.h > 0;
    if (has_size && !conversion.is_infinite) return declared;
    Box box = conversion.extent.value_or(has_size ? declared : Level{}.bounds);
    for (const Thing& thing : conversion.builder.level.things) box = hull(box, thing.box);
    return box_between({to_pixels(box.left()), to_pixels(box.top())}, {to_pixels(box.right()), to_pixels(box.bottom())},
                       map.source, "the map");
}

void move_start(Vec start, LevelBuilder& builder) {
    std::vector<Thing>& things = builder.level.things;
    const auto drawn = std::ranges::find(things, Kind::Chicken, &Thing::kind);
    Thing chicken = drawn != things.end() ? *drawn : default_thing(Kind::Chicken, builder.level.tile);
    if (chicken.box.w == 0) chicken.box = default_box(chicken, {0, 0, builder.level.tile, builder.level.tile}, {});
    std::erase_if(things, [](const Thing& thing) { return thing.kind == Kind::Chicken; });
    add_thing({chicken}, placed(chicken.box, start), chicken.source, builder);
}

FallbackPlaces read_map(const Node& map, Library& library, const FolderLister& list, Conversion& conversion) {
    LevelBuilder& builder = conversion.builder;
    read_grid(map, conversion);
    declared_size(map, conversion);  // Refused now if it is too large, before any tiles are unpacked.
    for (const std::string& fault : library.read_projects(list, map.source))
        builder.findings.warning(map.source, "the defaults of classes may be missing: " + fault);
    const Value table = level_table(library.settings().with_class_defaults(map), conversion);
    const Entries keys = read_level_keys(table, builder);
    if (builder.findings.stopped()) return {};
    conversion.tilesets = library.tilesets_of(map);
    for (const auto& [first_gid, tileset] : conversion.tilesets) {
        for (const Setting& setting : tileset->settings) {
            conversion.budget.take_property(setting.name.size(), setting.source);
            conversion.unknown_properties.add(in_quotes(setting.name) + " (tileset)", setting.source);
        }
    }
    read_layers(map, library, conversion);
    if (conversion.adoption.start) move_start(*conversion.adoption.start, builder);

    if (keys.find("bounds") == nullptr) builder.level.bounds = default_bounds(map, conversion);
    const Field* goal = keys.find("goal");
    const auto is_goal = [](const Thing& thing) { return thing.kind == Kind::Coin || thing.kind == Kind::Exit; };
    if (goal == nullptr && std::ranges::none_of(builder.level.things, is_goal)) builder.level.goal = Goal::None;
    return {map.source, goal != nullptr ? goal->source : map.source,
            "give a tile or an object the type \"chicken\", or import the map with --start X,Y"};
}

void report_skipped(Conversion& conversion) {
    Findings& findings = conversion.builder.findings;
    conversion.decoration.report("skipped as decoration: what has no type on",
                                 "; to use a layer, name it after a type, such as 'walls'", findings);
    conversion.unknown_types.report("skipped unknown types:", "", findings);
    conversion.unknown_properties.report("skipped unknown properties:", "", findings);
    conversion.unknown_parts.report("skipped unknown parts of the map:", "", findings);
    Skipped classes;
    for (const auto& [name, source] : conversion.settings->undefined_classes()) classes.add(in_quotes(name), source);
    classes.report("skipped the defaults of the classes",
                   "; to use them, keep the .tiled-project file in the map's folder or one above it", findings);
    conversion.hidden_layers.report("hidden layers count like any other:", "", findings);
}

struct Converted {
    std::string text;  ///< The map's, to quote from.
    LevelBuilder builder;
    FallbackPlaces places;
    std::vector<std::filesystem::path> files;
};

Converted convert(std::string_view bytes, const std::string& file_name, const FileReader& read,
                  const FolderLister& list, const Adoption& adoption) {
    Converted result;
    Conversion conversion{adoption};
    conversion.builder.level.name = printable(std::filesystem::path(file_name).stem().string());
    Library library(file_name, read, conversion.budget);
    conversion.settings = &library.settings();
    try {
        if (bytes.size() > max_file_bytes) throw MapError({}, too_large(max_file_bytes));
        Decoded decoded = decode(bytes);
        if (!decoded.error.empty()) throw MapError({1, 1}, decoded.error + "; a Tiled map is XML or JSON");
        result.text = std::move(decoded.text);
        result.places = read_map(parse_nodes(result.text, conversion.budget), library, list, conversion);
        report_skipped(conversion);
    } catch (const MapError& error) {
        conversion.builder.findings.fatal(error.source, error.what());
    }
    result.builder = std::move(conversion.builder);
    result.files = library.files();
    return result;
}

}  // namespace
}  // namespace tiled

Loaded parse_tiled(std::string_view bytes, const std::string& file_name, const FileReader& read,
                   const FolderLister& list) {
    auto [text, builder, places, files] = tiled::convert(bytes, file_name, read, list, {});
    if (!builder.findings.stopped()) check_level(builder.level, places, builder.findings);
    warn_of_no_effect(builder);
    Loaded loaded{.diagnostics = builder.findings.in_order(text, file_name), .other_files = std::move(files)};
    if (builder.findings.playable()) prepare(loaded.level.emplace(std::move(builder.level)));
    return loaded;
}

Imported import_tiled(std::string_view bytes, const std::string& file_name, const FileReader& read,
                      const Adoption& adoption) {
    const tiled::Converted converted = tiled::convert(bytes, file_name, read, list_folder, adoption);
    Imported imported{.diagnostics = converted.builder.findings.in_order(converted.text, file_name)};
    if (!converted.builder.findings.stopped()) imported.text = tidy_level(converted.builder.level);
    return imported;
}

}  // namespace coop
