// What is said over a level in play, beyond the HUD.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "render/canvas.hpp"
#include "run/run_log.hpp"

namespace coop {

/// Why a run sets no time or score.
enum class Untimed : std::uint8_t {
    Mistake,
    Draft,
    StartedMidway,
    Reloaded,
    SceneChanged,
    Overloaded,
    Rewound,
    PlayersChanged
};

/// Whether a win still finishes the level. The others are not wins of the level as it is meant to be played.
inline bool still_finishes(Untimed why) {
    return why == Untimed::Reloaded || why == Untimed::SceneChanged || why == Untimed::Rewound ||
           why == Untimed::PlayersChanged;
}

/// The reason as a sentence, for the results.
std::string explain(Untimed why);

/// Asks for the key that starts the run, off all of `keep_clear`. With `by_pointing`, it says how to fly.
void draw_start_prompt(Canvas& canvas, std::span<const Rect> keep_clear, bool by_pointing, bool has_clock);

/// The coop that a chicken is at, if it is shut for want of coins or of beaten enemies.
std::optional<Box> shut_coop_at_chicken(const Level& level, const State& state);
void draw_what_is_missing(Canvas& canvas, const Level& level, const State& state, Rect coop);

/// For a moment after a checkpoint, shows under the clock how the run stands against `best`.
void draw_latest_split(Canvas& canvas, const RunLog& log, const State& state, const Best& best);

/// Such as "+0.35" or "-1.20", in seconds.
std::string gap_text(std::int32_t ticks);

/// The heading for a run that has been lost.
std::string loss_heading(const State& state);

}  // namespace coop
