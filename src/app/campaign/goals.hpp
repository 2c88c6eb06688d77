// What there is to earn on a level: its medals, and its other goals.
#pragma once

#include <array>
#include <string>

#include "game/level.hpp"
#include "render/canvas.hpp"
#include "saves/store/saves.hpp"
#include "ui/layout.hpp"

namespace coop {

/// `Ghost` is for a gold that has also beaten the level's gold run.
enum class Medal : std::uint8_t { None, Bronze, Silver, Gold, Ghost };

/// What a level asks for each of its medals.
struct Standards {
    bool by_score = false;
    std::array<std::int64_t, 3> marks{};  ///< For bronze, silver and gold: scores, or else ticks. All 0 for no medals.

    bool has_medals() const { return marks.back() > 0; }
    /// For bronze, silver or gold.
    std::int64_t mark_for(Medal medal) const { return marks[static_cast<std::size_t>(medal) - 1]; }
};

/// A level that is played for score names its own. In any other, par earns gold, half as much again silver, and 2.5
/// times bronze.
Standards standards_of(const Level& level);

/// What a time or a score earns by itself, which is gold at most.
Medal medal_for(const Best& result, const Standards& standards);
/// The best that any run has earned, assisted or not.
Medal medal_for(const Record& record, const Standards& standards);

/// The one above `medal`, which is not the highest.
constexpr Medal next_medal(Medal medal) { return static_cast<Medal>(static_cast<int>(medal) + 1); }

Art medal_art(Medal medal);

struct LevelGoal {
    Art icon;
    std::string text;
    bool met = false;
};

/// The first shows the medal above gold once that is won. In a level with no medals, any win meets it.
std::array<LevelGoal, 3> goals_of(const Record& record, const Standards& standards);

/// The goal's icon, or its shadow if it has not been met.
void draw_goal_icon(Canvas& canvas, const LevelGoal& goal, Rect rect);

/// A line with the icon and the text, for a cream sign.
Element goal_line(const LevelGoal& goal, float icon_size);

}  // namespace coop
