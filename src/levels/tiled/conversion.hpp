// The state of converting a map to a level, and the steps of that.
#pragma once

#include "levels/thing_keys.hpp"
#include "levels/tiled/library.hpp"

namespace coop::tiled {

/// The names of what was passed over, for one note that sums them up.
class Skipped {
public:
    bool would_list(const std::string& name) const;
    void add(const std::string& name, Source at);
    void report(std::string_view lead, std::string_view advice, Findings& findings) const;

private:
    std::vector<std::string> names_;
    Source first_;
    bool more_ = false;
};

struct Conversion {
    const Adoption& adoption;
    Budget budget;
    SettingsReader* settings = nullptr;  ///< The library's.
    LevelBuilder builder;
    Tilesets tilesets;
    Point cell;  ///< The size of the map's tiles.
    std::int64_t columns = 0, rows = 0;
    bool is_infinite = false;
    std::optional<Box> extent;        ///< Of the blocks of tiles so far.
    std::optional<Box> drawn_bounds;  ///< From an object of the type `bounds`.
    Skipped decoration, unknown_types, unknown_properties, unknown_parts, hidden_layers;
    bool told_of_shapes = false, told_of_missing_tile = false;
};

constexpr std::int64_t most_tiles_across = max_coordinate / pixel;

/// What a layer, and the groups round it, give to everything on it.
struct Layer {
    std::string title;  ///< What a message calls it.
    Source source;
    Point offset;
    std::optional<Kind> kind;  ///< For what has no type.
    bool is_adopted = false;   ///< Named as solid.
    bool is_hidden = false;
    Settings settings;
};

/// An object and the layer that it is on.
struct Placed {
    Object object;
    std::shared_ptr<const Layer> layer;
    bool is_route = false;             ///< A line with no type that only shows where something goes.
    const Placed* line = nullptr;      ///< The polyline or polygon that its `to` or `path` names.
    bool corner_follows_line = false;  ///< It is named by `to`, so its place counts and not only its shape.
};

/// The box with these edges in pixels, each rounded on its own. Throws if it is beyond the limit.
Box box_between(Point low, Point high, Source at, std::string_view what);

/// What something of `type` is on `layer`, or nothing if it is skipped.
std::optional<Kind> kind_for(const std::string& type, const TileUse& use, const Layer& layer, Source at,
                             Conversion& conversion);

/// Adds the things on every layer of `map`.
void read_layers(const Node& map, Library& library, Conversion& conversion);
void read_tile_layer(const Node& node, const Layer& layer, Conversion& conversion);
/// Objects may name one another across layers, so they are all added at once.
void add_objects(std::span<Placed> objects, Conversion& conversion);

// ---- From custom properties to the tables that a level file would hold, so that one reader checks both.

/// The level's reader takes a number in quotes, so every plain value can go to it as text.
Value text_value(std::string_view text, Source at);

/// The value under `key`, added as an empty table if it is new.
Value& slot(Value& table, std::string_view key, Source at);

/// The name nearest to a colour from Tiled's picker, #AARRGGBB or #RRGGBB. Other text is returned as it is.
std::string_view colour_name(std::string_view text);

/// Sets `blink`, `emit` or `attacks` in a thing's `table`, or its dotted `member`. Returns whether there is such a one.
bool set_part(const Setting& setting, const std::string& key, std::string_view member, Value& table,
              Findings& findings);

/// A class has all its members, wanted or not. This drops each `blink` and `emit` that was left at its defaults.
void drop_unset_parts(Value& value);

/// The level's own keys, from the map's properties.
Value level_table(const Settings& settings, Conversion& conversion);

/// A thing of `kind` with the properties of its class, layer, tile and then `object`, null on a tile layer.
/// A tile that is flipped or turned faces accordingly, unless the object says which way it faces.
Pattern pattern_for(Kind kind, const Layer& layer, const TileUse& use, const Object* object, Conversion& conversion);

}  // namespace coop::tiled
