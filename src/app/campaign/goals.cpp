#include "app/campaign/goals.hpp"

#include <algorithm>

#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {

Standards standards_of(const Level& level) {
    if (is_played_for_score(level)) return {true, level.medals};
    const std::int64_t par = level.par;
    return {false, {par * 5 / 2, par * 3 / 2, par}};
}

Medal medal_for(const Best& result, const Standards& standards) {
    if (!standards.has_medals()) return Medal::None;
    return static_cast<Medal>(std::ranges::count_if(standards.marks, [&](std::int64_t mark) {
        return standards.by_score ? result.score >= mark : result.ticks > 0 && result.ticks <= mark;
    }));
}

Medal medal_for(const Record& record, const Standards& standards) {
    const Medal best = std::max(medal_for(record.unaided, standards), medal_for(record.assisted, standards));
    return best == Medal::Gold && record.beat_ghost ? Medal::Ghost : best;
}

Art medal_art(Medal medal) {
    constexpr Names<5> sprites{"medal-none", "medal-bronze", "medal-silver", "medal-gold", "medal-ghost"};
    return {sprites[static_cast<std::size_t>(medal)]};
}

std::array<LevelGoal, 3> goals_of(const Record& record, const Standards& standards) {
    const Medal medal = medal_for(record, standards);
    const std::int64_t gold = standards.mark_for(Medal::Gold);
    const std::string asked =
        // Translators: the medal above gold, for doing better than the level's own ghost.
        medal == Medal::Ghost ? tr("Gold ghost beaten")
        : standards.by_score  ? tr("Gold score: {score}", {{"score", gold}})
                              : tr("Gold time: {time}", {{"time", clock_text(static_cast<std::int32_t>(gold))}});
    return {{standards.has_medals() ? LevelGoal{medal_art(std::max(medal, Medal::Gold)), asked, medal >= Medal::Gold}
                                    : LevelGoal{{"exit-open"}, tr("Win the level"), is_won(record)},
             {{"heart"}, tr("Never hurt"), record.flawless},
             {{"chick"}, standards.by_score ? tr("Every chick") : tr("Every coin and chick"), record.complete}}};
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
