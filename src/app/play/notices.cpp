#include "app/play/notices.hpp"

#include <fmt/format.h>

#include "game/goals.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {

std::string explain(Untimed why) {
    switch (why) {
        case Untimed::Mistake: return tr("This run used a textbook mistake.");
        case Untimed::Draft: return tr("This level has errors.");
        case Untimed::StartedMidway: return tr("This run did not begin at the start.");
        case Untimed::Reloaded: return tr("The level was changed during this run.");
        case Untimed::SceneChanged: return tr("The lab changed the scene during this run.");
        case Untimed::Overloaded: return tr("This run had too many things in one place.");
        case Untimed::PlayersChanged: return tr("A player joined or left during this run.");
        case Untimed::Rewound: break;
    }
    return tr("This run was rewound.");
}

std::string loss_heading(const State& state) {
    // Translators: the heading when the game had to stop, as too many things were in one place.
    if (state.overloaded) return tr("Too crowded!");
    // Translators: the headings when the game is lost.
    return state.lives > 0 ? tr("Time's up!") : tr("Out of feathers!");
}

void draw_start_prompt(Canvas& canvas, std::span<const Rect> keep_clear, bool by_pointing, bool has_clock) {
    draw_clear_of(canvas,
                  {.text = by_pointing ? tr("Ready? Point the stick where you want to fly.")
                           : has_clock ? tr("Ready? The clock starts when you move.")
                                       : tr("Ready? Move to begin."),
                   .anchor = {0.5F, 0.33F},
                   .style = canvas.is_small() ? TextStyle::Note : TextStyle::Label},
                  keep_clear);
}

std::optional<Box> shut_coop_at_chicken(const Level& level, const State& state) {
    if (level.goal == Goal::None || is_played_for_score(level)) return std::nullopt;
    for (const ThingId id : level.ids(Kind::Exit)) {
        const Box reach = grown(level.thing_boxes[id], px(24));
        if (is_live(state, id) && overlaps_a_chicken(level, state, reach) && !exit_is_open(level, state))
            return level.thing_boxes[id];
    }
    return std::nullopt;
}

void draw_what_is_missing(Canvas& canvas, const Level& level, const State& state, Rect coop) {
    const std::string text =
        level.goal == Goal::Beat ? trn("Beat {n} more enemy to open the coop.",
                                       "Beat {n} more enemies to open the coop.", enemies_left(level, state))
        : level.goal == Goal::Score
            ? trn("Score {n} more point to open the coop.", "Score {n} more points to open the coop.",
                  level.target - state.score)
            : trn("Find {n} more coin to open the coop.", "Find {n} more coins to open the coop.", state.coins_left);
    draw_speech(canvas, text, coop.grown(16));
}

void draw_latest_split(Canvas& canvas, const RunLog& log, const State& state, const Best& best) {
    constexpr std::int32_t shown_ticks = 2 * ticks_per_second;
    if (log.splits().empty() || log.time(state) - log.splits().back().ticks > shown_ticks) return;
    const std::optional<std::int32_t> behind = ticks_behind(log.splits().back(), best);
    if (!behind) return;
    draw_notice(canvas, {.text = gap_text(*behind),
                         .background = *behind > 0 ? ink::barn : ink::leaf,
                         .colour = ink::white,
                         .anchor = {1, 0},
                         .style = TextStyle::Label});
}

std::string gap_text(std::int32_t ticks) {
    return fmt::format("{:+.2f}", static_cast<double>(ticks) / ticks_per_second);
}

}  // namespace coop
