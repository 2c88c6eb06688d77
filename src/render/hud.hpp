#pragma once

#include <optional>

#include "game/state.hpp"
#include "render/liveries.hpp"
#include "render/notice.hpp"
#include "render/view.hpp"

namespace coop {

/// For this long before a time limit, the clock is red and ticks aloud.
constexpr std::int32_t urgent_ticks = 10 * ticks_per_second;

/// A medal that is still to be won, and the score that wins it.
struct MedalAim {
    Art medal;
    std::int64_t score = 0;
};

/// What the HUD shows that a state does not tell.
struct HudNotes {
    bool has_clock = true;        ///< A countdown shows in any case.
    std::int32_t idle_ticks = 0;  ///< Before the first key. The clock leaves them out.
    // For a level that is played for score.
    std::int64_t best_score = 0;
    std::optional<MedalAim> aim;
    Seating seating = seated_in_order;
};

/// Coins, enemies to beat, chicks, a boss's health, lives, keys and time along the top of the canvas, in as many rows
/// as they need, and a badge for each of several players. Each fades while it is over one of `chickens`.
void draw_hud(Canvas& canvas, const Level& level, const State& state, std::span<const Rect> chickens = {},
              const HudNotes& notes = {});

/// Where the HUD would end.
float hud_bottom(const Canvas& canvas, const Level& level, const State& state, const HudNotes& notes = {});

/// Where the chickens, their marks and whatever can hurt them are, of those in sight.
std::vector<Rect> chickens_and_hazards(const Canvas& canvas, const View& view, const Level& level, const State& state);

/// The level's name and hint, off all of `keep_clear`. If there is no such room, it says where the hint can be read.
void draw_hint(Canvas& canvas, const Level& level, std::span<const Rect> keep_clear);

/// Such as "1:07.35".
std::string clock_text(std::int32_t ticks);

/// Such as "499,500".
std::string count_text(std::uint64_t number);

}  // namespace coop
