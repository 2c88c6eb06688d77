// What there is to earn on a level: its medals, and its other goals.
#pragma once

#include <array>
#include <string>

#include "game/units.hpp"
#include "render/canvas.hpp"
#include "saves/store/saves.hpp"
#include "ui/layout.hpp"

namespace coop {

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

/// The best first.
inline constexpr std::array all_medals{Medal::Gold, Medal::Silver, Medal::Bronze};

/// The time to beat, or 0 if the level has no par: par for gold, half as much again for silver, and 2.5 times for
/// bronze.
std::int64_t ticks_for(Medal medal, std::int32_t par);
Medal medal_for(std::int32_t ticks, std::int32_t par);

/// The easiest medal that a time of `ticks` has not earned, or None.
Medal next_medal_for(std::int32_t ticks, std::int32_t par);

Art medal_art(Medal medal);

struct LevelGoal {
    Art icon;
    std::string text;
    bool met = false;
};

/// In a level with no par, any win meets the first.
std::array<LevelGoal, 3> goals_of(const Record& record, std::int32_t par);

/// The goal's icon, or its shadow if it has not been met.
void draw_goal_icon(Canvas& canvas, const LevelGoal& goal, Rect rect);

/// A line with the icon and the text, for a cream sign.
Element goal_line(const LevelGoal& goal, float icon_size);

}  // namespace coop
