#include "render/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "game/goals.hpp"
#include "language/translate.hpp"
#include "render/level_words.hpp"
#include "render/looks.hpp"
#include "render/palette.hpp"
#include "render/score_chase.hpp"
#include "text/paragraphs.hpp"

namespace coop {
namespace {

constexpr float margin = 12, height = 36, text_size = 19;
constexpr int hint_fade_ticks = 30;

/// Long enough to read it.
constexpr int hint_ticks(std::size_t lines) { return std::max(7, 3 * static_cast<int>(lines)) * ticks_per_second; }

/// `text` wrapped to `width`. If that makes more than `most` lines, the last ends in an ellipsis.
std::vector<std::string> lines_up_to(std::size_t most, const Canvas& canvas, std::string_view text, float size,
                                     float width) {
    std::vector<std::string> lines = canvas.wrap(text, size, width);
    if (lines.size() <= most) return lines;
    lines.resize(most);
    lines.back() = canvas.shortened(lines.back() + " …", size, width);
    return lines;
}

/// The rounded badges along the top, laid out from left to right.
struct Badges {
    /// Draws the next one's background, and returns the opacity for what goes on it.
    float begin(float width) {
        const Rect rect{x, margin, width, height};
        const float opacity = opacity_over(rect, chicken);
        canvas.fill(rect, background.faded(opacity), height / 2);
        return opacity;
    }
    Rect icon_at(float offset) const { return {x + offset, margin + 4, 28, 28}; }

    void labelled(Art icon, const std::string& text, float width, float text_offset) {
        const float opacity = begin(width);
        canvas.sprite({icon, icon_at(7), Colour{}.faded(opacity)});
        canvas.text(text, {x + text_offset, margin + height / 2}, text_size, ink::cream.faded(opacity));
        x += width + 8;
    }

    void counter(Art icon, const std::string& text) {
        labelled(icon, text, 54 + std::ceil(canvas.measure(text, text_size) / 12) * 12, 41);
    }

    void lives(const State& state) {
        // Translators: beside a heart, in place of the number of lives.
        if (state.endless_lives) return counter({"heart"}, tr_in("lives", "endless"));
        if (state.lives > 6 || state.lives <= 0) return counter({"heart"}, std::to_string(state.lives));
        const float width = 16 + 26 * static_cast<float>(state.lives), opacity = begin(width);
        for (int n = 0; n < state.lives; ++n)
            canvas.sprite({{"heart"}, icon_at(7 + 26 * static_cast<float>(n)), Colour{}.faded(opacity)});
        x += width + 8;
    }

    void key(std::int32_t colour) {
        const float opacity = begin(44);
        const std::size_t first = canvas.commands.size();
        draw_thing(canvas, {.kind = Kind::Key, .colour = colour}, icon_at(8).grown(-2), {});
        for (Command& command : std::span(canvas.commands).subspan(first)) {
            if (auto* sprite = std::get_if<Sprite>(&command)) sprite->tint = sprite->tint.faded(opacity);
        }
        x += 50;
    }

    /// The multiplier, a bar that drains until the streak ends, and under it a pip for each coin towards the next.
    void streak(const Level& level, const Player& player) {
        constexpr float width = 210;
        const float opacity = begin(width);
        const int times = multiplier(player);
        canvas.text(fmt::format("×{}", times), {x + 32, margin + height / 2}, 24,
                    (times > 1 ? ink::gold : ink::cream).faded(opacity), Align::Centre);
        const Rect bar{x + 60, margin + 8, width - 76, 11};
        const float share = static_cast<float>(player.streak_ticks) / static_cast<float>(level.tuning.streak);
        const Colour colour = player.streak_ticks <= stirring_ticks ? rgb(0xff5a48) : ink::gold;
        canvas.fill(bar, ink::soft.faded(opacity));
        if (share > 0) canvas.fill({bar.x, bar.y, bar.w * std::min(share, 1.F), bar.h}, colour.faded(opacity));
        const float step = (bar.w + 3) / coins_per_multiplier;
        for (int n = 0; n < coins_per_multiplier; ++n) {
            const bool lit = times == top_multiplier || n < player.streak % coins_per_multiplier;
            canvas.fill({bar.x + step * static_cast<float>(n), bar.bottom() + 4, step - 3, 5},
                        (lit ? ink::cream : ink::soft).faded(opacity));
        }
        x += width + 8;
    }

    /// While a lurking hawk is a danger, says so. Otherwise gives the score at which the gates next move.
    void outlook(const Level& level, const State& state) {
        const Lurking hawk = lurking_in(level, state);
        if (hawk == Lurking::Stirring || hawk == Lurking::Awake) {
            const Colour usual = std::exchange(background, hawk == Lurking::Awake ? ink::barn : rgb(0xb8741a));
            counter({"hawk", 0}, hawk == Lurking::Awake ? tr("The hawk is hunting!") : tr("The hawk is waking!"));
            background = usual;
        } else if (const std::int64_t next = next_reshaping(level, state); next > 0 && level.goal == Goal::Endless) {
            // Translators: the score at which the arena's gates next open or shut.
            counter({"gate"}, tr("Gates move at {score}", {{"score", next}}));
        }
    }

    /// At the right-hand end, to a tenth of a second. Returns where its left edge is.
    float clock(std::int32_t tick) {
        std::string time = clock_text(tick);
        time.pop_back();
        const float width = 54 + 11.5F * static_cast<float>(time.size());
        const float left = x = canvas.area.right() - margin - width;
        labelled({"clock"}, time, width, 43);
        return left;
    }

    /// Beside the clock, in whole seconds. In the last few it is red, and swells on each.
    void time_left(std::int32_t ticks, float right) {
        const int seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
        const bool urgent = ticks <= urgent_ticks;
        const auto label = [](const std::string& time) {
            // Translators: the time that remains, such as 1:05.
            return tr("{time} left", {{"time", time}});
        };
        const std::string text = label(fmt::format("{}:{:02}", seconds / 60, seconds % 60));
        // Measured with fixed digits, so that the badge keeps still.
        const float width = 24 + canvas.measure(label(seconds < 600 ? "0:00" : "000:00"), text_size + 4);
        x = right - width;
        if (urgent) background = ink::barn;
        const float opacity = begin(width), swell = urgent && (ticks - 1) % ticks_per_second >= 48 ? 4 : 0;
        canvas.text(text, {x + width / 2, margin + height / 2}, text_size + swell,
                    (urgent ? ink::white : ink::gold).faded(opacity), Align::Centre);
    }

    Canvas& canvas;
    Rect chicken;
    float x = margin;
    Colour background = ink::outline.faded(0.78F);
};

}  // namespace

float opacity_over(Rect panel, Rect chicken) {
    constexpr float faintest = 0.25F, fading_distance = 20;
    const float gap = std::max(
        {panel.x - chicken.right(), chicken.x - panel.right(), panel.y - chicken.bottom(), chicken.y - panel.bottom()});
    return std::lerp(faintest, 1.F, std::clamp(gap / fading_distance, 0.F, 1.F));
}

void draw_hud(Canvas& canvas, const Level& level, const State& state, const Player& player, Rect chicken,
              std::int64_t best_score, std::int32_t idle_ticks) {
    const ThingId coins = level.count(Kind::Coin);
    Badges badges{canvas, chicken};
    if (level.goal == Goal::Endless) {
        badges.counter({"coin", 0}, std::to_string(state.score));
        // Translators: the best score so far.
        if (best_score > 0) badges.counter({"medal-gold"}, tr("best {score}", {{"score", best_score}}));
    } else if (coins > 0) {
        const ThingId taken = coins - state.coins_left;
        const std::string score = state.score == taken ? "" : "  " + trn("({n} point)", "({n} points)", state.score);
        badges.counter({"coin", 0}, fmt::format("{} / {}{}", taken, coins, score));
    }
    if (level.goal == Goal::Beat) {
        // Translators: beside a fox's face, the number of enemies that are still to be beaten.
        badges.counter({"fox-face"}, trn("{n} to beat", "{n} to beat", enemies_left(level, state)));
    }
    if (const ThingId chicks = level.count(Kind::Chick); chicks > 0)
        badges.counter({"chick"}, fmt::format("{} / {}", chicks_rescued(level, state), chicks));
    badges.lives(state);
    if (player.magnet > 0) badges.counter({"magnet"}, std::to_string(player.magnet / ticks_per_second + 1));
    for (std::int32_t colour = 0; colour < std::ssize(colour_names); ++colour) {
        if ((player.colours >> colour & 1) != 0) badges.key(colour);
    }
    if (level.tuning.streak > 0) badges.streak(level, player);
    if (state.status == Status::Playing) badges.outlook(level, state);
    // A timed score chase has no use for the time taken.
    const bool counts_up = level.goal != Goal::Endless || level.time_limit == 0;
    const float right =
        counts_up ? badges.clock(std::max(0, state.tick - idle_ticks)) - 8 : canvas.area.right() - margin;
    if (level.time_limit > 0) badges.time_left(std::max(0, level.time_limit - state.tick), right);
}

std::vector<std::string> hint_lines(const Canvas& canvas, std::string_view hint, float size, float width) {
    return lines_up_to(most_hint_lines, canvas, hint, size, width);
}

void draw_hint(Canvas& canvas, const Level& level, const State& state, Rect chicken) {
    if (state.tick >= hint_ticks(most_hint_lines) || state.status != Status::Playing) return;
    constexpr float size = 17, line_height = 24, widest = 900;
    const std::vector<std::string> lines = hint_lines(canvas, level_words(level, level.hint), size, widest);
    const int ticks_left = hint_ticks(lines.size()) - state.tick;
    if (ticks_left <= 0) return;
    const std::string name = canvas.shortened(level_words(level, level.name), 21, widest);
    float width = canvas.measure(name, 21);
    for (const std::string& line : lines) width = std::max(width, canvas.measure(line, size));

    const float tall = 46 + line_height * static_cast<float>(lines.size());
    Rect box{canvas.area.centre().x - width / 2 - 24, canvas.area.bottom() - tall - margin, width + 48, tall};
    if (level.mode == Mode::Platform) box.y = 2 * margin + height;  // The ground is what must stay in sight.
    const float opacity = std::min(1.F, static_cast<float>(ticks_left) / hint_fade_ticks) * opacity_over(box, chicken);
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
    if (number < 1000) return std::to_string(number);
    // Translators: how the digits of a large number are grouped, as in 499,500.
    return tr("{thousands},{units}",
              {{"thousands", count_text(number / 1000)}, {"units", fmt::format("{:03}", number % 1000)}});
}

void draw_speech(Canvas& canvas, std::string_view text, Rect speaker, std::optional<Rect> chicken) {
    constexpr float size = 17, line_height = 23, padding = 12, tail = 12, under_the_hud = 56;
    const Rect space = canvas.area.grown(-8);
    const auto lines_within = [&](float width) {
        return lines_up_to(most_sign_lines, canvas, text, size, std::min(width, space.w - 2 * padding));
    };
    std::vector<std::string> lines = lines_within(340);
    if (lines.size() > 5) lines = lines_within(760);
    if (lines.size() > most_sign_lines / 2) lines = lines_within(space.w);
    if (lines.empty()) return;
    float widest = 2 * tail;
    for (const std::string& line : lines) widest = std::max(widest, canvas.measure(line, size));

    Rect bubble =
        around(speaker.centre(), widest + 2 * padding, line_height * static_cast<float>(lines.size()) + padding);
    const bool above = speaker.y - tail - bubble.h >= canvas.area.y + under_the_hud;
    bubble.x = std::max(space.x, std::min(bubble.x, space.right() - bubble.w));
    bubble.y = std::max(
        space.y, std::min(above ? speaker.y - tail - bubble.h : speaker.bottom() + tail, space.bottom() - bubble.h));
    const float opacity = chicken ? opacity_over(bubble, *chicken) : 1;
    canvas.fill(bubble.grown(2), ink::outline.faded(opacity * opacity), 12);
    canvas.fill(bubble, ink::cream.faded(opacity), 10);
    const float tail_x = std::max(bubble.x + 18, std::min(speaker.centre().x, bubble.right() - 18));
    canvas.sprite({.art = {"speech-tail"},
                   .to = {tail_x - 8, above ? bubble.bottom() - 1 : bubble.y - tail + 1, 16, tail},
                   .tint = ink::white.faded(opacity),
                   .quarter_turns = above ? 0 : 2});
    Point at{bubble.centre().x, bubble.y + (padding + line_height) / 2};
    for (std::string& line : lines) {
        canvas.text(std::move(line), at, size, ink::outline, Align::Centre);
        at.y += line_height;
    }
}

}  // namespace coop
