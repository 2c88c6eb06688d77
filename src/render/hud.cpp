#include "render/hud.hpp"

#include <fmt/format.h>

#include "render/looks.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr float margin = 12, height = 36, text_size = 19;
constexpr int hint_ticks = 7 * ticks_per_second, hint_fade_ticks = 30;

void pill(Canvas& canvas, float x, float width) {
    canvas.fill({x, margin, width, height}, ink::outline.faded(0.78F), height / 2);
}
Rect icon_at(float x) { return {x, margin + 4, 28, 28}; }

/// Returns where the next one may begin.
float counter(Canvas& canvas, float x, Art icon, const std::string& text) {
    const float width = 54 + std::ceil(canvas.measure(text, text_size) / 12) * 12;
    pill(canvas, x, width);
    canvas.sprite({icon, icon_at(x + 7)});
    canvas.text(text, {x + 41, margin + height / 2}, text_size, ink::cream);
    return x + width + 8;
}

float draw_lives(Canvas& canvas, float x, const State& state) {
    if (state.endless_lives) return counter(canvas, x, {"heart"}, "endless");
    if (state.lives > 6 || state.lives <= 0) return counter(canvas, x, {"heart"}, std::to_string(state.lives));
    const float width = 16 + 26 * static_cast<float>(state.lives);
    pill(canvas, x, width);
    for (int n = 0; n < state.lives; ++n) canvas.sprite({{"heart"}, icon_at(x + 7 + 26 * static_cast<float>(n))});
    return x + width + 8;
}

}  // namespace

void draw_hud(Canvas& canvas, const Level& level, const State& state, std::int64_t best_score) {
    const ThingId coins = level.count(Kind::Coin);
    float x = margin;
    if (level.goal == Goal::Endless) {
        x = counter(canvas, x, {"coin", 0}, std::to_string(state.score));
        if (best_score > 0) x = counter(canvas, x, {"medal-gold"}, fmt::format("best {}", best_score));
    } else if (coins > 0) {
        const ThingId taken = coins - state.coins_left;
        const std::string score = state.score == taken ? "" : fmt::format("  ({} points)", state.score);
        x = counter(canvas, x, {"coin", 0}, fmt::format("{} / {}{}", taken, coins, score));
    }
    x = draw_lives(canvas, x, state);
    if (state.chicken.magnet > 0)
        x = counter(canvas, x, {"magnet"}, std::to_string(state.chicken.magnet / ticks_per_second + 1));
    for (std::int32_t colour = 0; colour < std::ssize(colour_names); ++colour) {
        if ((state.chicken.colours >> colour & 1) == 0) continue;
        pill(canvas, x, 44);
        draw_thing(canvas, {.kind = Kind::Key, .colour = colour}, icon_at(x + 8).grown(-2), {});
        x += 50;
    }

    const std::string time = clock_text(state.tick);
    const float clock_x = canvas.area.right() - margin - 54 - 11.5F * static_cast<float>(time.size() - 1);
    pill(canvas, clock_x, canvas.area.right() - margin - clock_x);
    canvas.sprite({{"clock"}, icon_at(clock_x + 7)});
    canvas.text(time.substr(0, time.size() - 1), {clock_x + 43, margin + height / 2}, text_size, ink::cream);
}

void draw_hint(Canvas& canvas, const Level& level, const State& state, Rect chicken) {
    if (state.tick >= hint_ticks || state.status != Status::Playing) return;
    constexpr float size = 17, line_height = 24, widest = 900;
    std::vector<std::string> lines = canvas.wrap(level.hint, size, widest);
    lines.resize(std::min<std::size_t>(lines.size(), 4));
    const std::string name = canvas.shortened(level.name, 21, widest);
    float width = canvas.measure(name, 21);
    for (const std::string& line : lines) width = std::max(width, canvas.measure(line, size));

    const float tall = 46 + line_height * static_cast<float>(lines.size());
    Rect box{canvas.area.centre().x - width / 2 - 24, canvas.area.bottom() - tall - margin, width + 48, tall};
    if (level.mode == Mode::Platform) box.y = 2 * margin + height;  // The ground is what must stay in sight.
    float opacity = std::min(1.F, static_cast<float>(hint_ticks - state.tick) / hint_fade_ticks);
    if (box.grown(20).overlaps(chicken)) opacity *= 0.3F;
    canvas.fill(box, ink::outline.faded(0.82F * opacity), 16);
    Point at{box.centre().x, box.y + 23};
    canvas.text(name, at, 21, ink::gold.faded(opacity), Align::Centre);
    at.y += 3;
    for (const std::string& line : lines)
        canvas.text(line, at = at + Point{0, line_height}, size, ink::cream.faded(opacity), Align::Centre);
}

std::string clock_text(std::int32_t ticks) {
    const int seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, ticks % ticks_per_second * 100 / ticks_per_second);
}

std::string count_text(std::uint64_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", count_text(number / 1000), number % 1000);
}

}  // namespace coop
