#include "levels/tiled/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/encoding.hpp"
#include "text/unicode.hpp"
#include "text/wording.hpp"

namespace coop::tiled {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 2'000;
constexpr std::size_t longest_path = 4'096;
constexpr int most_folders_up_to_project = 4;

Point anchor_of(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") alignment = "bottomleft";
    const auto share = [](bool low, bool high) { return low ? 0 : high ? 1 : 0.5; };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

void read_tile(const Node& node, SettingsReader& reader, Tile& tile) {
    if (tile.type.empty()) tile.type = type_of(node);
    for (Setting& setting : reader.of(node)) tile.settings.push_back(std::move(setting));
    const Node* image = node.child("image");
    const Point whole_image = image != nullptr ? Point{image->number("width"), image->number("height")}
                                               : Point{node.number("imagewidth"), node.number("imageheight")};
    tile.size = {node.number("width", whole_image.x), node.number("height", whole_image.y)};
    const Node* shapes = node.child("objectgroup");
    tile.has_shapes |= shapes != nullptr && shapes->child("object") != nullptr;
}

std::shared_ptr<const Tileset> read_tileset(const Node& node, SettingsReader& reader) {
    Tileset tileset{.tile_size = {node.number("tilewidth"), node.number("tileheight")},
                    .anchor = anchor_of(node.get("objectalignment")),
                    .count = node.integer("tilecount", 0, number_bits, number_bits),
                    .settings = reader.of(node)};
    if (const Node* offset = node.child("tileoffset")) tileset.offset = {offset->number("x"), offset->number("y")};
    for (const Node& tile : node.children) {
        if (tile.name == "tile")
            read_tile(tile, reader, tileset.tiles[static_cast<Gid>(tile.integer("id", 0, number_bits))]);
    }
    return std::make_shared<const Tileset>(std::move(tileset));
}

/// Gives a polygon or a polyline the box round its points.
void read_points(const Node& shape, Object& object) {
    const std::vector<std::string_view> numbers = split_numbers(shape.get("points"));
    std::vector<Point> points;
    Point low, high;
    for (std::size_t n = 0; n + 1 < numbers.size(); n += 2) {
        const Node pair{"point", shape.source, {{"x", std::string(numbers[n])}, {"y", std::string(numbers[n + 1])}}};
        const Point point{pair.number("x"), pair.number("y")};
        low = n == 0 ? point : Point{std::min(low.x, point.x), std::min(low.y, point.y)};
        high = n == 0 ? point : Point{std::max(high.x, point.x), std::max(high.y, point.y)};
        points.push_back(point);
    }
    if (points.empty()) points.emplace_back();
    object.points = std::make_shared<const std::vector<Point>>(std::move(points));
    object.corner = low;
    object.size = {high.x - low.x, high.y - low.y};
}

void hang_from_anchor(Object& object) {
    const Tileset& tileset = *object.use.tileset;
    const bool has_image = object.use.tile != nullptr && object.use.tile->size.x > 0;
    const Point natural = has_image ? object.use.tile->size : tileset.tile_size;
    const auto settle = [&](double Point::*axis) {
        if (object.size.*axis == 0) object.size.*axis = natural.*axis;
        const double scale = natural.*axis > 0 ? object.size.*axis / natural.*axis : 1;
        object.corner.*axis = tileset.offset.*axis * scale - tileset.anchor.*axis * object.size.*axis;
    };
    settle(&Point::x);
    settle(&Point::y);
}

/// Lays what `node` says over `object`, which is blank or a template's.
Object overlaid(Object object, const Node& node, const Tilesets& tilesets, SettingsReader& reader) {
    object.source = node.source;
    object.id = node.integer("id", 0, UINT32_MAX);
    if (std::string type = type_of(node); !type.empty()) object.type = std::move(type);
    object.origin = {node.number("x"), node.number("y")};
    object.rotation = node.number("rotation", object.rotation);
    if (!object.shape.starts_with("poly"))
        object.size = {node.number("width", object.size.x), node.number("height", object.size.y)};
    for (const std::string_view shape : {"point", "ellipse", "capsule", "polygon", "polyline", "text"}) {
        const Node* child = node.child(shape);
        if (child != nullptr) object.shape = shape;
        if (child != nullptr && shape.starts_with("poly")) read_points(*child, object);
        // JSON keeps the words in a field, and XML as the element's content.
        if (child != nullptr && shape == "text")
            object.words = std::make_shared<const std::string>(child->text + std::string(child->get("text")));
    }
    const auto gid = static_cast<Gid>(node.integer("gid", 0, UINT32_MAX));
    if ((gid & number_bits) != 0) object.use = find_tile(tilesets, gid, node.source);
    if (object.use.tileset != nullptr) hang_from_anchor(object);
    object.settings = reader.of(node);
    return object;
}

/// A diagnostic can only quote the map, so whatever is in another file is placed where the map names that file.
void move_to(Source place, Node& node) {
    node.source = place;
    for (Node& child : node.children) move_to(place, child);
}

fs::path path_from(const fs::path& folder, std::string_view relative) {
    std::string path(relative.substr(0, longest_path));
    std::ranges::replace(path, '\\', '/');
    return folder / path;
}

/// A map does not name its project, which is usually saved beside it or a few folders above.
std::vector<fs::path> find_projects(const fs::path& map_folder, const FolderLister& list) {
    std::vector<fs::path> projects;
    fs::path folder = map_folder.empty() ? "." : map_folder;
    for (int up = 0; up <= most_folders_up_to_project && projects.empty(); ++up, folder /= "..") {
        for (const fs::path& path : list(folder)) {
            if (lower_case(path.extension().string()) == ".tiled-project" &&
                !path.filename().string().starts_with("._"))
                projects.push_back(path);
        }
    }
    std::ranges::sort(projects);
    return projects;
}

}  // namespace

std::vector<std::string_view> split_numbers(std::string_view text) {
    constexpr std::string_view separators = ",;[]() \t\n";
    std::vector<std::string_view> numbers;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        if (numbers.size() == max_things) break;
        numbers.push_back(text.substr(at, text.find_first_of(separators, at) - at));
        at = text.find_first_not_of(separators, at + numbers.back().size());
    }
    return numbers;
}

TileUse find_tile(const Tilesets& tilesets, Gid gid, Source at) {
    const Gid number = gid & number_bits;
    const auto after = tilesets.upper_bound(number);
    if (after == tilesets.begin())
        throw MapError(at, fmt::format("tile {} is in no tileset; add its tileset to the map", number));
    const auto& [first, tileset] = *std::prev(after);
    const auto tile = tileset->tiles.find(number - first);
    const bool listed = tile != tileset->tiles.end();
    return {tileset.get(), listed ? &tile->second : nullptr, gid & (flip_x | flip_y | flip_diagonal),
            !listed && number - first >= tileset->count};
}

void Library::open(const fs::path& path, std::string_view what, Source named_at,
                   const std::function<void(const Node&)>& use) {
    const std::string title = fmt::format("the {} '{}'", what, printable(path.lexically_normal().string()));
    if (files_.size() == most_files)
        throw MapError(named_at, fmt::format("the map names more than the limit of {} files", with_commas(most_files)));
    files_.push_back(path);
    const FileContent content = read_(path);
    if (!content.error.empty()) {
        throw MapError(named_at, fmt::format("{}: {}; put it there, or locate it in Tiled and save the map again",
                                             title, content.error));
    }
    if ((bytes_read_ += content.bytes.size()) > max_file_bytes) {
        throw MapError(named_at,
                       fmt::format("with {}, the tilesets and templates come to more than the limit of {} MiB", title,
                                   max_file_bytes >> 20));
    }
    const Decoded decoded = decode(content.bytes);
    if (!decoded.error.empty()) throw MapError(named_at, fmt::format("{}: {}", title, decoded.error));
    Node root;
    try {
        // Of all Tiled's files, only that of object types is a JSON list.
        const bool is_list = what == "objecttypes" && decoded.text.starts_with('[');
        root = is_list ? parse_json_nodes(decoded.text, budget_) : parse_nodes(decoded.text, budget_);
    } catch (const MapError& error) {
        throw MapError(named_at, fmt::format("in {}, line {}: {}", title, error.source.line, error.what()));
    }
    move_to(named_at, root);
    try {
        if (root.name != what) throw MapError(named_at, fmt::format("this is not a Tiled {}", what));
        use(root);
    } catch (const MapError& error) {
        throw MapError(named_at, fmt::format("in {}: {}", title, error.what()));
    }
}

std::vector<std::string> Library::read_projects(const FolderLister& list, Source map_source) {
    std::vector<std::string> faults;
    for (const fs::path& path : find_projects(folder_, list)) {
        try {
            std::string types_file;
            open(path, "project", map_source, [&](const Node& project) {
                settings_.add_project(project);
                types_file = project.get("objectTypesFile");
            });
            if (types_file.empty()) continue;
            open(path_from(path.parent_path(), types_file), "objecttypes", map_source,
                 [&](const Node& types) { settings_.add_object_types(types); });
        } catch (const MapError& error) {
            faults.emplace_back(error.what());
        }
    }
    return faults;
}

Tilesets Library::tilesets_of(const Node& owner, const fs::path& folder) {
    Tilesets tilesets;
    for (const Node& node : owner.children) {
        if (node.name != "tileset") continue;
        auto& slot = tilesets[static_cast<Gid>(node.integer("firstgid", 1, number_bits, 1))];
        if (node.get("source").empty()) {
            slot = read_tileset(node, settings_);
            continue;
        }
        const fs::path path = path_from(folder, node.get("source"));
        std::shared_ptr<const Tileset>& known = tilesets_[path.string()];
        const auto use = [&](const Node& root) {
            if (!root.get("source").empty()) throw MapError(node.source, "a tileset cannot stand for another one");
            known = read_tileset(root, settings_);
        };
        if (!known) open(path, "tileset", node.source, use);
        slot = known;
    }
    return tilesets;
}

const Library::Template& Library::find_template(const Node& user) {
    const std::string_view name = user.get("template");
    if (const auto known = templates_.find(name); known != templates_.end()) return known->second;
    Template& found = templates_[std::string(name)];
    const fs::path path = path_from(folder_, name);
    open(path, "template", user.source, [&](const Node& root) {
        const Node* object = root.child("object");
        if (object == nullptr) throw MapError(user.source, "there is no object");
        // Tiled never writes this, and refusing it rules out cycles.
        if (!object->get("template").empty()) throw MapError(user.source, "a template cannot use a template");
        found.tilesets = tilesets_of(root, path.parent_path());
        found.object = overlaid({}, *object, found.tilesets, settings_);
        found.settings.swap(found.object.settings);
        found.object.inherited = &found.settings;
    });
    return found;
}

Object Library::read_object(const Node& node, const Tilesets& tilesets) {
    return overlaid(node.get("template").empty() ? Object{} : find_template(node).object, node, tilesets, settings_);
}

}  // namespace coop::tiled
