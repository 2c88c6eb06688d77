// The look of the world map.
#pragma once

#include <memory>

#include "app/campaign/campaign.hpp"
#include "app/campaign/map_layout.hpp"

namespace coop {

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
