// Where things are on a map of levels, and how it looks.
#pragma once

#include <memory>
#include <vector>

#include "app/campaign/campaign.hpp"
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

/// Where the card shows its level.
constexpr Rect stop_picture{58, 522, 220, 124};

/// A world's land and paths, which do not change while the map is showing. The finale is seen by night.
std::shared_ptr<const Canvas> paint_land(const World& world, const MapLayout& layout, bool is_finale);

/// The stop with that index, and under it the goals that have been met. The finale's last stop is the coop.
void draw_stop(Canvas& canvas, const World& world, std::size_t index, Point at, bool is_finale, bool selected);

/// The card under the map: a level's picture, name, best time and goals, and `note`. `picture` may be null.
void draw_stop_card(Canvas& canvas, const Stop& stop, const std::shared_ptr<const Canvas>& picture,
                    const std::string& note);

}  // namespace coop
