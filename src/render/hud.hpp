#pragma once

#include "game/state.hpp"
#include "render/canvas.hpp"

namespace coop {

/// For this long before a time limit, the clock is red and ticks aloud.
constexpr std::int32_t urgent_ticks = 10 * ticks_per_second;

/// How opaque to draw `panel` so that it does not hide `chicken`: 1 when they are apart, and faint when they overlap.
float opacity_over(Rect panel, Rect chicken);

/// Coins, enemies to beat, chicks, lives, `player`'s keys and time along the top of the canvas. Each fades while it is
/// over `chicken`. `best_score` is shown in an endless level. The clock leaves out `idle_ticks`.
void draw_hud(Canvas& canvas, const Level& level, const State& state, const Player& player, Rect chicken,
              std::int64_t best_score = 0, std::int32_t idle_ticks = 0);

/// A hint wrapped to `width`. One of more than ten lines is cut, and ends in an ellipsis.
std::vector<std::string> hint_lines(const Canvas& canvas, std::string_view hint, float size, float width);

/// The level's name and hint, for its first few seconds. They fade if they would hide `chicken`.
void draw_hint(Canvas& canvas, const Level& level, const State& state, Rect chicken);

/// Such as "1:07.35".
std::string clock_text(std::int32_t ticks);

/// Such as "499,500".
std::string count_text(std::uint64_t number);

/// A sign's words, in a bubble over `speaker`, or else under it, that always stays on the canvas. It fades where it
/// would hide the chicken.
void draw_speech(Canvas& canvas, std::string_view text, Rect speaker, std::optional<Rect> chicken = {});

}  // namespace coop
