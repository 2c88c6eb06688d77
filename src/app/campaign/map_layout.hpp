// Where a world's path and stops lie on the map, and how the chicken walks between them.
#pragma once

#include <vector>

#include "render/canvas.hpp"

namespace coop {

/// A place on the main path, or on a side path that leaves it there.
struct MapPlace {
    float along = 0;  ///< From the start of the main path.
    Point aside;      ///< From there.
    friend bool operator==(MapPlace, MapPlace) = default;
};

struct MapLayout {
    std::vector<Point> path;  ///< A point for each unit of its length.
    std::vector<MapPlace> stops;

    Point point_at(MapPlace place) const;
};

/// The main stops are evenly spaced from left to right. Each hard one is up a side path from the nearest.
MapLayout lay_out_map(std::size_t main_stops, std::size_t hard_stops);

/// Where a walk from `from` to `to` has got to after that long. It keeps to the paths, and hurries over a long way.
MapPlace walked(MapPlace from, MapPlace to, float seconds);

}  // namespace coop
