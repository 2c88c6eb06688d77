// The walk through a map's layers and groups, and what a layer's name means.
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "levels/tiled/conversion.hpp"
#include "levels/toml/parse.hpp"
#include "text/unicode.hpp"

namespace coop::tiled {
namespace {

constexpr std::size_t most_names_in_a_note = 12;

/// `name` is in lower case, and may be singular or plural.
std::optional<Kind> kind_of_layer(const std::string& name) {
    const std::string singular = name.ends_with('s') ? name.substr(0, name.size() - 1) : name;
    if (singular == "collision" || singular == "solid") return Kind::Wall;
    if (name == "foxes") return Kind::Fox;
    if (name == "switches") return Kind::Switch;
    return placeable_kind(singular) ? placeable_kind(singular) : placeable_kind(singular + "s");
}

std::string plain_name(std::string_view name) { return lower_case(trimmed(name)); }

bool is_known_part_of_map(std::string_view name) {
    constexpr Names<7> parts{"group", "layer", "objectgroup", "imagelayer", "tileset", "property", "editorsettings"};
    return std::ranges::count(parts, name) > 0 || name == "propertytypes";  // JSON had that before Tiled 1.2.
}

class LayerWalk {
public:
    LayerWalk(const Node& map, Library& library, Conversion& conversion)
        : map_(map), library_(library), conversion_(conversion) {
        for (const std::string& name : conversion.adoption.solid_layers) solid_.insert(plain_name(name));
    }

    void run() {
        walk(map_, {}, 0);
        for (const std::string& name : conversion_.adoption.solid_layers) require_layer(name);
        add_objects(objects_, conversion_);
    }

private:
    Layer describe(const Node& node, const Layer& group) {
        const std::string name = plain_name(node.get("name"));
        names_.insert(printable(first_characters(name, 100)));
        Layer layer{.title = in_quotes(node.get("name")),
                    .source = node.source,
                    .offset = group.offset + Point{node.number("offsetx"), node.number("offsety")},
                    .kind = kind_of_layer(name),
                    .is_adopted = group.is_adopted || solid_.contains(name),
                    .is_hidden = group.is_hidden || node.get("visible") == "0" || node.get("visible") == "false",
                    .settings = group.settings};
        if (!layer.kind) layer.kind = kind_of_layer(plain_name(node.get("class")));
        for (Setting& setting : library_.settings().with_class_defaults(node))
            layer.settings.push_back(std::move(setting));
        for (const Setting& setting : layer.settings)
            conversion_.budget.take_property(sizeof(Setting) + setting.value.size(), node.source);
        return layer;
    }

    void walk(const Node& parent, const Layer& group, std::size_t depth) {
        if (depth > max_depth)
            throw MapError(parent.source, fmt::format("groups are nested beyond the limit of {} deep", max_depth));
        for (const Node& node : parent.children) {
            if (conversion_.builder.findings.stopped()) return;
            if (node.name == "group") walk(node, describe(node, group), depth + 1);
            if (node.name == "layer") read_tile_layer(node, describe(node, group), conversion_);
            if (node.name == "objectgroup") collect(node, std::make_shared<const Layer>(describe(node, group)));
            if (node.name == "imagelayer") conversion_.decoration.add(in_quotes(node.get("name")), node.source);
            if (!is_known_part_of_map(node.name)) conversion_.unknown_parts.add(in_quotes(node.name), node.source);
        }
    }

    void collect(const Node& node, const std::shared_ptr<const Layer>& layer) {
        for (const Node& object : node.children) {
            if (object.name != "object" && object.name != "property" && object.name != "propertytypes")
                conversion_.unknown_parts.add(in_quotes(object.name), object.source);
            if (object.name != "object") continue;
            if (objects_.size() == max_things) throw MapError(object.source, too_many_things());
            objects_.push_back({library_.read_object(object, conversion_.tilesets), layer});
        }
    }

    void require_layer(const std::string& name) const {
        if (names_.contains(printable(first_characters(plain_name(name), 100)))) return;
        std::vector<std::string_view> choices(names_.begin(), names_.end());
        choices.resize(std::min<std::size_t>(choices.size(), 50));
        throw MapError({}, fmt::format("there is no layer {} to make solid{}", in_quotes(name),
                                       choices.empty() ? "" : "; " + suggest(name, choices)));
    }

    const Node& map_;
    Library& library_;
    Conversion& conversion_;
    std::set<std::string> solid_, names_;
    std::vector<Placed> objects_;
};

void skip_type(const std::string& type, Source at, Skipped& skipped) {
    if (!skipped.would_list(in_quotes(type))) return;
    const std::vector<std::string_view> names = placeable_names();
    const std::optional<std::size_t> near = closest(type, names);
    skipped.add(in_quotes(type) + (near ? " (" + did_you_mean(type, names[*near]) + ")" : ""), at);
}

}  // namespace

bool Skipped::would_list(const std::string& name) const {
    return !more_ && std::ranges::none_of(names_, [&](const std::string& known) { return known.starts_with(name); });
}

void Skipped::add(const std::string& name, Source at) {
    if (!would_list(name)) return;
    if (names_.empty()) first_ = at;
    more_ = names_.size() == most_names_in_a_note;
    if (!more_) names_.push_back(name);
}

void Skipped::report(std::string_view lead, std::string_view advice, Findings& findings) const {
    if (names_.empty()) return;
    std::string list;
    for (const std::string& name : names_) list += (list.empty() ? "" : ", ") + name;
    findings.note(first_, fmt::format("{} {}{}{}", lead, list, more_ ? " and more" : "", advice));
}

Box box_between(Point low, Point high, Source at, std::string_view what) {
    constexpr double limit = to_pixels(max_coordinate);
    for (const double number : {low.x, low.y, high.x - low.x, high.y - low.y}) {
        if (std::abs(number) <= limit) continue;
        throw MapError(at, fmt::format("{} goes beyond the limit of {} px", what, with_commas(limit)));
    }
    return from_edges(to_stored(low.x), to_stored(low.y), to_stored(high.x), to_stored(high.y));
}

std::optional<Kind> kind_for(const std::string& type, const TileUse& use, const Layer& layer, Source at,
                             Conversion& conversion) {
    const std::string& name = type.empty() && use.tile != nullptr ? use.tile->type : type;
    std::optional<Kind> kind = name.empty() ? layer.kind : placeable_kind(lower_case(name));
    if (layer.is_adopted && (name.empty() || !kind)) kind = Kind::Wall;
    if (!kind && name.empty()) conversion.decoration.add(layer.title, layer.source);
    if (!kind && !name.empty()) skip_type(name, at, conversion.unknown_types);
    if (kind && layer.is_hidden) conversion.hidden_layers.add(layer.title, layer.source);

    Findings& findings = conversion.builder.findings;
    if (use.is_missing && !std::exchange(conversion.told_of_missing_tile, true)) {
        findings.warning(
            at, fmt::format("a tile on the layer {} is past the end of its tileset, so it has no type", layer.title));
    }
    if (kind && use.tile != nullptr && use.tile->has_shapes && !std::exchange(conversion.told_of_shapes, true)) {
        findings.warning(at, fmt::format("a tile's own collision shapes (rectangles, polygons, ellipses) are not used; "
                                         "this {} is a plain box",
                                         row_of(*kind).name));
    }
    return kind;
}

void read_layers(const Node& map, Library& library, Conversion& conversion) {
    LayerWalk(map, library, conversion).run();
}

}  // namespace coop::tiled
