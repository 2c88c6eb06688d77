// Where things are on a map of levels, and how it looks.
#pragma once

#include <memory>
#include <vector>

#include "app/campaign/campaign.hpp"
#include "ui/layout.hpp"

namespace coop {

/// A place on the main path, or on a side path that leaves it there.
struct MapPlace {
    float along = 0;  ///< From the start of the main path.
    Point aside;      ///< From there.
    friend bool operator==(MapPlace, MapPlace) = default;
};

/// The side of the square that a tree takes.
constexpr float tree_size = 52;
/// The side of the square in which a stop can be pressed.
constexpr float stop_size = 56;

/// Its points are from the map's own corner.
struct MapLayout {
    std::vector<Point> path;  ///< A point for each unit of its length.
    std::vector<MapPlace> stops;
    std::vector<Point> clearings;  ///< Where a tree can stand, clear of the paths and the stops. The highest first.
    float height = 0;

    Point point_at(MapPlace place) const;
};

/// The main stops run from left to right or, where that would crowd them, climb in rows that turn at each end. Each
/// hard one is up a side path from the nearest. The map is taller than `height` only if it must be.
MapLayout lay_out_map(std::size_t main_stops, std::size_t hard_stops, float width, float height);

/// Where a walk from `from` to `to` has got to after that long. It keeps to the paths, and hurries over a long way.
MapPlace walked(MapPlace from, MapPlace to, float seconds);

/// The land behind a world's map, which does not change while it is showing. The finale is seen by night.
std::shared_ptr<const Canvas> paint_land(const World& world, Rect area, bool is_finale);

/// A world's paths, with its trees or in the sky its islands, with the map's corner at `corner`.
void draw_paths(Canvas& canvas, const World& world, MapLayout layout, Point corner, bool is_finale);

/// The stop with that index, and under it the goals that have been met. The finale's last stop is the coop.
void draw_stop(Canvas& canvas, const World& world, std::size_t index, Point at, bool is_finale, bool selected);

/// The card under the map: a level's picture, name, best result and goals, and `note`. `thumbnail` may be null.
Element stop_card(const Canvas& canvas, const Stop& stop, const std::shared_ptr<const Canvas>& thumbnail,
                  const std::string& note);

}  // namespace coop
