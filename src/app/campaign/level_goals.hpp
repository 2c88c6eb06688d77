// A level's three goals: the gold time, no life lost, and every coin and chick.
#pragma once

#include <array>
#include <string>

#include "render/canvas.hpp"
#include "saves/saves.hpp"

namespace coop {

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
void draw_goal(Canvas& canvas, const LevelGoal& goal, Rect line);

}  // namespace coop
