#include "app/campaign/level_goals.hpp"

#include "app/medals.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {

std::array<LevelGoal, 3> goals_of(const Record& record, std::int32_t par) {
    const auto is_gold = [&](const Best& best) { return best.ticks > 0 && (par == 0 || best.ticks <= par); };
    return {{{medal_art(Medal::Gold),
              par > 0 ? tr("Gold time: {time}", {{"time", clock_text(par)}}) : tr("Win in any time"),
              is_gold(record.unaided) || is_gold(record.assisted)},
             {{"heart"}, tr("No life lost"), record.flawless},
             {{"chick"}, tr("Every coin and chick"), record.complete}}};
}

void draw_goal_icon(Canvas& canvas, const LevelGoal& goal, Rect rect) {
    canvas.sprite({goal.icon, rect, goal.met ? ink::white : ink::black.faded(0.25F)});
}

void draw_goal(Canvas& canvas, const LevelGoal& goal, Rect line) {
    constexpr float size = 17;
    draw_goal_icon(canvas, goal, {line.x, line.y, line.h, line.h});
    draw_fitted(canvas, goal.text, {line.x + line.h + 10, line.centre().y}, size, line.w - line.h - 10,
                goal.met ? ink::outline : ink::soft);
}

}  // namespace coop
