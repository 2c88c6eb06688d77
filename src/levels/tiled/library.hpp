// What a map's tiles and objects draw on: tilesets and templates, within the map or in files of their own.
#pragma once

#include <map>
#include <memory>

#include "levels/tiled/settings.hpp"
#include "levels/tiled/tile_data.hpp"
#include "levels/tiled/tiled.hpp"

namespace coop::tiled {

/// The numbers in text such as "[128, 0]", as they are written.
std::vector<std::string_view> split_numbers(std::string_view text);

/// A place or a size in pixels, not yet rounded.
struct Point {
    double x = 0, y = 0;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

struct Tile {
    std::string type;
    Settings settings;
    Point size;  ///< Of its own image, if it has one.
    bool has_shapes = false;
};

struct Tileset {
    Point tile_size, offset;
    Point anchor;  ///< Which point of a tile object its x and y give, as fractions of its size.
    std::int64_t count = 0;
    Settings settings;          ///< Its own, which its tiles do not inherit.
    std::map<Gid, Tile> tiles;  ///< Only those that the tileset lists.
};

/// By their first gids.
using Tilesets = std::map<Gid, std::shared_ptr<const Tileset>>;

/// What a gid stands for.
struct TileUse {
    const Tileset* tileset = nullptr;  ///< Null for an object that is not a tile.
    const Tile* tile = nullptr;        ///< Null for a tile with no type or properties.
    Gid flips = 0;
    bool is_missing = false;  ///< Its number is past the end of its tileset.
};
constexpr Gid flip_x = 1U << 31, flip_y = 1U << 30, flip_diagonal = 1U << 29;
constexpr Gid number_bits = 0x0FFF'FFFF;

TileUse find_tile(const Tilesets& tilesets, Gid gid, Source at);

/// An object, with whatever it takes from its template filled in.
struct Object {
    Source source;
    std::int64_t id = 0;
    std::string type;
    std::string_view shape = "rectangle";  ///< As Tiled names it.
    Point origin;                          ///< It turns about this.
    Point corner, size;                    ///< Its box before turning, from the origin.
    /// Of a polyline or a polygon, likewise. These two are shared, since many objects may have one template.
    std::shared_ptr<const std::vector<Point>> points;
    std::shared_ptr<const std::string> words;  ///< Of a text object.
    double rotation = 0;
    TileUse use;
    const Settings* inherited = nullptr;  ///< Its template's.
    Settings settings;
};

/// Reads each file once, and owns what it has read.
class Library {
public:
    Library(const std::filesystem::path& map_path, const FileReader& read, Budget& budget)
        : folder_(map_path.parent_path()), read_(read), budget_(budget), settings_(budget) {}

    /// Learns the classes of the Tiled projects in the nearest folder, at or above the map's, that has any.
    /// Returns what was wrong with each that could not be read.
    std::vector<std::string> read_projects(const FolderLister& list, Source map_source);
    SettingsReader& settings() { return settings_; }

    Tilesets tilesets_of(const Node& map) { return tilesets_of(map, folder_); }
    Object read_object(const Node& node, const Tilesets& tilesets);

    /// Every file that was asked for, whether or not it could be read.
    const std::vector<std::filesystem::path>& files() const { return files_; }

private:
    struct Template {
        Tilesets tilesets;
        Object object;
        Settings settings;
    };

    Tilesets tilesets_of(const Node& owner, const std::filesystem::path& folder);
    const Template& find_template(const Node& user);
    void open(const std::filesystem::path& path, std::string_view what, Source named_at,
              const std::function<void(const Node&)>& use);

    std::filesystem::path folder_;
    const FileReader& read_;
    Budget& budget_;
    SettingsReader settings_;
    std::size_t bytes_read_ = 0;
    std::vector<std::filesystem::path> files_;
    std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
    std::map<std::string, Template, std::less<>> templates_;
};

}  // namespace coop::tiled
