#include "app/campaign/goals.hpp"

#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

struct MedalRow {
    std::string_view sprite;
    std::int64_t percent_of_par;
};

MedalRow medal_row(Medal medal) {
    switch (medal) {
        case Medal::Gold: return {"medal-gold", 100};
        case Medal::Silver: return {"medal-silver", 150};
        case Medal::Bronze: return {"medal-bronze", 250};
        case Medal::None: break;
    }
    return {"medal-none", 0};
}

}  // namespace

std::int64_t ticks_for(Medal medal, std::int32_t par) { return par * medal_row(medal).percent_of_par / 100; }

Medal medal_for(std::int32_t ticks, std::int32_t par) {
    for (const Medal medal : all_medals) {
        if (ticks > 0 && ticks <= ticks_for(medal, par)) return medal;
    }
    return Medal::None;
}

Medal next_medal_for(std::int32_t ticks, std::int32_t par) {
    Medal next = Medal::None;
    for (const Medal medal : all_medals) {
        if (ticks > ticks_for(medal, par)) next = medal;
    }
    return next;
}

Art medal_art(Medal medal) { return {medal_row(medal).sprite}; }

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

Element goal_line(const LevelGoal& goal, float icon_size) {
    const auto draw_icon = [goal](Canvas& canvas, Rect rect) { draw_goal_icon(canvas, goal, rect); };
    return line({with_width(icon_size, drawing(icon_size, draw_icon)),
                 paragraph(goal.text, TextStyle::Body, goal.met ? ink::outline : ink::soft, Align::Left)});
}

}  // namespace coop
