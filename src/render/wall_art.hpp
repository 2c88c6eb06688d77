// The picture of a level's walls: a texture, a rim with round corners, and a darker core with props in it.
#pragma once

#include "render/contour.hpp"
#include "render/theme.hpp"

namespace coop {

/// The drawn edge of a wall is never further than this from the real one.
constexpr Fixed wall_art_tolerance = px(4);

/// The picture of a place depends on the walls within this distance of it, and on no others.
constexpr Fixed wall_art_reach = px(256);

struct WallStyle {
    const Theme* theme;
    bool from_above;
    Fixed unit;  ///< A pixel of the rim's art. It is smaller where tiles are.

    const WallLook& look() const { return from_above ? theme->from_above : theme->from_the_side; }
};

/// Paints all that is not `air`, in pixels from the corner of its area. A bank is left bare and square against `mud`.
std::vector<Command> paint_walls(const Air& air, const WallStyle& style, const Grid& mud);

/// A few boxes that do not overlap, outside which the walls' picture is opaque.
std::vector<Box> find_openings(const Air& air);

}  // namespace coop
