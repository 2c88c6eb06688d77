// Edits to the route of a lift, a saw or a hawk. One stop is written as `by` or `to`, and more as `path`.
#pragma once

#include "editor/tools/things.hpp"

namespace coop {

/// Stops are numbered as `stops_of` gives them, so 0 is the thing's own place and cannot be edited.
struct RouteEdit {
    enum Type : std::uint8_t { Move, Insert, Remove };

    Type type;
    std::size_t stop;
    Vec to;  ///< Measured from the thing's place.
};

std::vector<Vec> edited(std::vector<Vec> stops, RouteEdit edit);

/// `selection` must be one thing that can follow a route.
void edit_route(Document& document, const Selection& selection, RouteEdit edit);

}  // namespace coop
