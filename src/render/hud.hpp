#pragma once

#include "game/state.hpp"
#include "render/canvas.hpp"

namespace coop {

/// Coins, lives, keys and time along the top of the canvas.
/// `best_score` is shown in an endless level.
void draw_hud(Canvas& canvas, const Level& level, const State& state, std::int64_t best_score = 0);

/// The level's name and hint, for its first few seconds. They fade if they would hide `chicken`.
void draw_hint(Canvas& canvas, const Level& level, const State& state, Rect chicken);

/// Such as "1:07.35".
std::string clock_text(std::int32_t ticks);

/// Such as "499,500".
std::string count_text(std::uint64_t number);

}  // namespace coop
