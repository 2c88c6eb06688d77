#pragma once

#include "render/canvas.hpp"
#include "saves/rush_bests.hpp"

namespace coop {

constexpr float rush_table_height = 350;

/// An arena's ten best runs, from the top of `area`. The row of `latest` stands out, if it has one.
void draw_rush_table(Canvas& canvas, Rect area, const std::vector<RushScore>& table, const RushScore* latest = nullptr);

/// A stored date, such as "2026-03-09", in the order of the player's language.
std::string date_label(const std::string& date);

}  // namespace coop
