#include "render/hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "game/goals.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/rivals.hpp"
#include "game/parts/train.hpp"
#include "language/translate.hpp"
#include "render/boss_fight.hpp"
#include "render/level_words.hpp"
#include "render/looks.hpp"
#include "render/palette.hpp"
#include "render/player_marks.hpp"
#include "render/score_chase.hpp"

namespace coop {
namespace {

std::string magnet_text(const Player& player) { return std::to_string(player.magnet / ticks_per_second + 1); }

float share_of_streak_left(const Level& level, const Player& player) {
    return std::min(1.F, static_cast<float>(player.streak_ticks) / static_cast<float>(level.tuning.streak));
}

Colour streak_colour(const Player& player) { return player.streak_ticks <= stirring_ticks ? rgb(0xff5a48) : ink::gold; }

/// One fact in a player's own badge. Either half may be empty.
struct PlayerFact {
    Art icon;
    std::string text;
    bool is_spent = false;
};

/// What a player has to themselves, the most important first.
std::vector<PlayerFact> facts_of(const Level& level, const State& state, const Player& player) {
    const Tuning& tuning = level.tuning;
    std::vector<PlayerFact> facts{{{}, std::to_string(player.score)}};
    // Each rival has a place for the crown, so that the badges keep still as the lead changes.
    if (has_rivals(level, state)) facts.front().icon = sole_leader(state) == player.id ? Art{"crown"} : Art{"coin", 0};
    if (tuning.train > 0) {
        facts.push_back({{"exit-open"}, fmt::format("{}×{}", player.train, train_multiplier(tuning, player))});
    } else if (tuning.streak > 0) {
        facts.push_back({{}, fmt::format("×{}", multiplier(player)), multiplier(player) == 1});
    }
    if (level.mode == Mode::Walk && tuning.dash > 0) facts.push_back({{"bolt"}, "", player.dash_ticks > 0});
    if (const std::int32_t left = tuning.flaps - player.flaps_used; level.mode == Mode::Platform && tuning.flaps > 0)
        facts.push_back({{"plume"}, tuning.flaps > 1 ? std::to_string(left) : "", left <= 0});
    if (player.magnet > 0) facts.push_back({{"magnet"}, magnet_text(player)});
    return facts;
}

/// The rounded badges along the top. They run from left to right, and on to another row when one is full. Their
/// measures are those of a desktop, times `unit`.
struct Badges {
    /// Draws a badge's background, and returns the opacity for what goes on it.
    float draw_at(Rect place) {
        badge = place;
        canvas.taken.push_back(badge);
        const float opacity = opacity_over(badge, chickens);
        canvas.fill(badge, background.faded(opacity), height / 2);
        return opacity;
    }

    float begin(float width, float more_height = 0) {
        if (next.x + width > row_end) {
            next = {space.x, bottom + gap};
            row_end = space.right();
        }
        const Rect place{next.x, next.y, width, height + more_height};
        next.x += width + gap;
        bottom = std::max(bottom, place.bottom());
        return draw_at(place);
    }

    /// The same, from the right-hand end of the first row.
    float begin_at_right(float width) {
        if (row_end - width < space.x) return begin(width);
        row_end -= width + gap;
        return draw_at({row_end + gap, space.y, width, height});
    }

    Rect icon_at(float offset) const { return {badge.x + offset * unit, badge.y + 4 * unit, 28 * unit, 28 * unit}; }

    void label(Art icon, std::span<const std::string> lines, float opacity) {
        canvas.sprite({icon, icon_at(7), Colour{}.faded(opacity)});
        Point at{badge.x + 42 * unit, badge.y + height / 2};
        for (const std::string& line : lines) {
            canvas.text(line, at, size, ink::cream.faded(opacity));
            at.y += size * line_spacing;
        }
    }

    void counter(Art icon, const std::string& text) {
        // The width goes in steps, so that the badge keeps still as its figures change.
        const float step = 12 * unit, sides = 54 * unit;
        const float width = std::min(space.w, sides + std::ceil(canvas.measure(text, size) / step) * step);
        const std::vector<std::string> lines = canvas.wrap(text, size, space.w - sides);
        label(icon, lines, begin(width, static_cast<float>(lines.size() - 1) * size * line_spacing));
    }

    void lives(const Level& level, const State& state) {
        if (level.endless_lives) {
            // Translators: beside a feather, how often the chicken has been hurt in a level that has endless lives.
            const std::int32_t deaths = count_deaths(state);
            return deaths > 0 ? counter({"feather"}, trn("{n} death", "{n} deaths", deaths)) : void();
        }
        // Translators: beside a heart, in place of the number of lives.
        if (state.endless_lives) return counter({"heart"}, tr_in("lives", "endless"));
        const float width = (16 + 26 * static_cast<float>(state.lives)) * unit;
        if (state.lives > 6 || state.lives <= 0 || width > space.w / 3)
            return counter({"heart"}, std::to_string(state.lives));
        const float opacity = begin(width);
        for (int n = 0; n < state.lives; ++n)
            canvas.sprite({{"heart"}, icon_at(7 + 26 * static_cast<float>(n)), Colour{}.faded(opacity)});
    }

    void key(std::int32_t colour) {
        const float opacity = begin(44 * unit);
        const std::size_t first = canvas.commands.size();
        draw_thing(canvas, {.kind = Kind::Key, .colour = colour}, icon_at(8).grown(-2), {});
        for (Command& command : std::span(canvas.commands).subspan(first)) {
            if (auto* sprite = std::get_if<Sprite>(&command)) sprite->tint = sprite->tint.faded(opacity);
        }
    }

    /// The multiplier, a bar that drains until the streak ends, and under it a pip for each coin towards the next.
    void streak(const Level& level, const Player& player) {
        const float opacity = begin((canvas.is_small() || level.tuning.train > 0 ? 150 : 210) * unit);
        const int times = multiplier(player);
        // With a train, a streak multiplies nothing. It sets the pace.
        if (level.tuning.train > 0) {
            canvas.sprite({{"bolt"},
                           around({badge.x + 20 * unit, badge.centre().y}, 18 * unit, 24 * unit),
                           Colour{}.faded(opacity)});
            canvas.text(std::to_string(times), {badge.x + 42 * unit, badge.centre().y}, size, ink::cream.faded(opacity),
                        Align::Centre);
        } else {
            canvas.text(fmt::format("×{}", times), {badge.x + 32 * unit, badge.centre().y}, 24 * unit,
                        (times > 1 ? ink::gold : ink::cream).faded(opacity), Align::Centre);
        }
        const Rect bar{badge.x + 60 * unit, badge.y + 8 * unit, badge.w - 76 * unit, 11 * unit};
        const float share = share_of_streak_left(level, player);
        canvas.fill(bar, ink::soft.faded(opacity));
        if (share > 0) canvas.fill({bar.x, bar.y, bar.w * share, bar.h}, streak_colour(player).faded(opacity));
        const float step = (bar.w + 3) / coins_per_multiplier;
        for (int n = 0; n < coins_per_multiplier; ++n) {
            const bool lit = times == top_multiplier || n < player.streak % coins_per_multiplier;
            canvas.fill({bar.x + step * static_cast<float>(n), bar.bottom() + 4 * unit, step - 3, 5 * unit},
                        (lit ? ink::cream : ink::soft).faded(opacity));
        }
    }

    /// One of several players: their mark, as many of their facts as fit, and under those what is left of a streak.
    void own(const Level& level, const State& state, const Player& player, std::size_t seat) {
        const float icon = 20 * unit, first = 38 * unit, between = 6 * unit;
        const auto indent_of = [&](const PlayerFact& fact) { return fact.icon.name.empty() ? 0 : icon + 2 * unit; };
        const auto width_of = [&](PlayerFact fact) {
            // Measured with fixed digits, so that the badge keeps still.
            std::ranges::replace_if(
                fact.text, [](char c) { return c >= '0' && c <= '9'; }, '0');
            return indent_of(fact) + canvas.measure(fact.text, size) + between;
        };
        std::vector<PlayerFact> facts = facts_of(level, state, player);
        float width = first + between;
        for (const PlayerFact& fact : facts) width += width_of(fact);
        // Two go in a row, however large the text.
        for (; width > (space.w - gap) / 2 && facts.size() > 1; facts.pop_back()) width -= width_of(facts.back());

        const float opacity = begin(width), y = badge.centre().y;
        draw_seat_mark(canvas, seat, icon_at(4), opacity);
        float x = badge.x + first;
        for (const PlayerFact& fact : facts) {
            const float strength = fact.is_spent ? 0.45F * opacity : opacity;
            if (!fact.icon.name.empty())
                canvas.sprite({fact.icon, around({x + icon / 2, y}, icon, icon), Colour{}.faded(strength)});
            canvas.text(fact.text, {x + indent_of(fact), y}, size, seat_colours[seat].faded(strength));
            x += width_of(fact);
        }
        if (level.tuning.streak == 0 || player.streak_ticks == 0) return;
        const float length = (width - first - 2 * between) * share_of_streak_left(level, player);
        canvas.fill({badge.x + first, badge.bottom() - 5 * unit, length, 3 * unit},
                    streak_colour(player).faded(opacity));
    }

    void boss(const Level& level, const State& state, ThingId id) {
        const float opacity = begin(std::min(space.w, (canvas.is_small() ? 210 : 380) * unit));
        label(level.kind_of(id) == Kind::Hawk ? Art{"hawk", 0} : Art{"fox-face"}, {}, opacity);
        draw_boss_bar(canvas, {badge.x + 42 * unit, badge.y + 16 * unit, badge.w - 58 * unit, 12 * unit}, level, state,
                      id, opacity);
    }

    void alert(Art icon, const std::string& text, Colour colour) {
        const Colour usual = std::exchange(background, colour);
        counter(icon, text);
        background = usual;
    }

    /// Whatever matters most just now, or else the score at which the gates next move.
    void outlook(const Level& level, const State& state) {
        constexpr Colour amber = rgb(0xb8741a);
        const Lurking hawk = lurking_in(level, state);
        const std::int32_t left = level.time_limit - state.tick;
        const std::int32_t train = std::ranges::max(state.players, {}, &Player::train).train;
        if (train > 0 && (train >= full_train(level.tuning) || (left > 0 && left <= urgent_ticks / 2))) {
            alert({"exit-open"}, tr("Back to the coop!"), ink::barn);
        } else if (state.fright > 0) {
            // Translators: a golden egg lets the chicken catch the foxes, for so many more seconds.
            alert({"egg-golden"}, tr("Catch them! {seconds}", {{"seconds", state.fright / ticks_per_second + 1}}),
                  rgb(0x3a62c0));
        } else if (hawk == Lurking::Stirring || hawk == Lurking::Awake) {
            alert({"hawk", 0}, hawk == Lurking::Awake ? tr("The hawk is hunting!") : tr("The hawk is waking!"),
                  hawk == Lurking::Awake ? ink::barn : amber);
        } else if (left > 0 && left <= shower_ticks(level)) {
            alert({"coin", 0}, tr("Coin shower!"), amber);
        } else if (const std::int64_t next = next_reshaping(level, state); next > 0 && level.goal == Goal::Endless) {
            // Translators: the score at which the arena's gates next open or shut.
            counter({"gate"}, tr("Gates move at {score}", {{"score", next}}));
        }
    }

    /// To a tenth of a second.
    void clock(std::int32_t tick) {
        std::string time = clock_text(tick);
        time.pop_back();
        label({"clock"}, {&time, 1}, begin_at_right((54 + 11.5F * static_cast<float>(time.size())) * unit));
    }

    /// Beside the clock, in whole seconds. In the last few it is red, and swells on each.
    void time_left(std::int32_t ticks) {
        const int seconds = (ticks + ticks_per_second - 1) / ticks_per_second;
        const bool urgent = ticks <= urgent_ticks;
        const auto worded = [](const std::string& time) {
            // Translators: the time that remains, such as 1:05.
            return tr("{time} left", {{"time", time}});
        };
        const std::string text = worded(fmt::format("{}:{:02}", seconds / 60, seconds % 60));
        // Measured with fixed digits, so that the badge keeps still.
        const float width = 24 * unit + canvas.measure(worded(seconds < 600 ? "0:00" : "000:00"), size + 4);
        const Colour usual = std::exchange(background, urgent ? ink::barn : background);
        const float opacity = begin_at_right(width), swell = urgent && (ticks - 1) % ticks_per_second >= 48 ? 4 : 0;
        canvas.text(text, badge.centre(), size + swell, (urgent ? ink::white : ink::gold).faded(opacity),
                    Align::Centre);
        background = usual;
    }

    Canvas& canvas;
    std::span<const Rect> chickens;
    const Rect space = canvas.area.grown(-notice_margin(canvas));
    const float size = canvas.size_of(canvas.is_small() ? TextStyle::Note : TextStyle::Label);
    const float unit = size / 19, height = 36 * unit, gap = canvas.is_small() ? 4 : 8;
    Point next = space.corner();
    float row_end = space.right(), bottom = space.y + height;
    Rect badge{};  ///< The one being drawn.
    Colour background = ink::outline.faded(0.78F);
};

}  // namespace

void draw_hud(Canvas& canvas, const Level& level, const State& state, std::span<const Rect> chickens,
              const HudNotes& notes) {
    const std::uint32_t coins = level.coins_needed;
    Badges badges{canvas, chickens};
    // A timed score chase has no use for the time taken.
    if (notes.has_clock && (!is_played_for_score(level) || level.time_limit == 0))
        badges.clock(std::max(0, state.tick - notes.idle_ticks));
    if (level.time_limit > 0) badges.time_left(std::max(0, level.time_limit - state.tick));
    if (is_played_for_score(level)) {
        if (!has_rivals(level, state)) badges.counter({"coin", 0}, std::to_string(state.score));
        // Translators: beside a medal, the score that wins it.
        if (notes.aim) badges.counter(notes.aim->medal, tr("at {score}", {{"score", notes.aim->score}}));
        // Translators: the best score so far.
        if (notes.best_score > 0) badges.counter({"star"}, tr("best {score}", {{"score", notes.best_score}}));
    } else if (level.goal == Goal::Score) {
        badges.counter({"coin", 0}, fmt::format("{} / {}", state.score, level.target));
    } else if (coins == 0) {
        // Coins that are emitted, or that come and go, have no total to count towards.
        const bool has_coins = std::ranges::count(level.kinds_present, Kind::Coin) > 0;
        if (has_coins) badges.counter({"coin", 0}, std::to_string(state.score));
    } else {
        const ThingId taken = coins - state.coins_left;
        const std::string score = state.score == taken ? "" : "  " + trn("({n} point)", "({n} points)", state.score);
        badges.counter({"coin", 0}, fmt::format("{} / {}{}", taken, coins, score));
    }
    const ThingId boss = boss_at_hand(level, state);
    const bool only_the_boss_is_left = boss != nothing && is_needed(level, boss) && enemies_left(level, state) == 1;
    if (level.goal == Goal::Beat && !only_the_boss_is_left) {
        // Translators: beside a fox's face, the number of enemies that are still to be beaten.
        badges.counter({"fox-face"}, trn("{n} to beat", "{n} to beat", enemies_left(level, state)));
    }
    if (const ThingId chicks = level.count(Kind::Chick); chicks > 0)
        badges.counter({"chick"}, fmt::format("{} / {}", chicks_rescued(level, state), chicks));
    if (boss != nothing) badges.boss(level, state, boss);
    // Among rivals, a count of everyone's deaths tells nothing.
    if (!has_rivals(level, state) || !level.endless_lives) badges.lives(level, state);
    const Player& first = state.players.front();
    const bool is_alone = state.players.size() == 1;
    if (is_alone && first.magnet > 0) badges.counter({"magnet"}, magnet_text(first));
    // Keys are shared, so the first player has them all.
    for (std::int32_t colour = 0; colour < std::ssize(colour_names); ++colour) {
        if ((first.colours >> colour & 1) != 0) badges.key(colour);
    }
    if (is_alone) {
        if (level.tuning.streak > 0) badges.streak(level, first);
        if (level.tuning.train > 0)
            badges.counter({"exit-open"}, fmt::format("{} × {}", first.train, train_multiplier(level.tuning, first)));
    } else {
        for (const Player& player : state.players) badges.own(level, state, player, notes.seating[player.id]);
    }
    if (state.status == Status::Playing) badges.outlook(level, state);
}

float hud_bottom(const Canvas& canvas, const Level& level, const State& state, const HudNotes& notes) {
    Canvas trial{.area = canvas.area, .text_scale = canvas.text_scale, .measure = canvas.measure};
    draw_hud(trial, level, state, {}, notes);
    return std::ranges::max(trial.taken, {}, &Rect::bottom).bottom();
}

std::vector<Rect> chickens_and_hazards(const Canvas& canvas, const View& view, const Level& level, const State& state) {
    std::vector<Rect> places;
    for (ThingId id = 0; id < level.things.size(); ++id) {
        const bool is_chicken = level.kind_of(id) == Kind::Chicken;
        if (!is_chicken && !(has(level.kind_of(id), Hurts) && is_live(state, id))) continue;
        // Art reaches a little beyond its box.
        const Rect place = view.place(box_of(level, state, id)).grown((is_chicken ? 24.F : 6.F) * view.zoom);
        if (place.overlaps(canvas.area)) places.push_back(place);
        if (!is_chicken || state.players.size() == 1) continue;
        const Rect chicken = view.place(box_of(level, state, id));
        const float height = player_mark_height(canvas, level, chicken);
        const float row = (player_mark_size(canvas) + 2) * static_cast<float>(state.players.size());
        places.push_back({chicken.centre().x - row / 2, chicken.y - height, row, height});
    }
    return places;
}

void draw_hint(Canvas& canvas, const Level& level, std::span<const Rect> keep_clear) {
    // From the side, the ground is what must stay in sight. On a touch screen, the thumbs are at the bottom.
    const bool at_top = level.mode == Mode::Platform || canvas.device == Device::Touch;
    Notice hint{.heading = level_words(level, level.name),
                .text = level_words(level, level.hint),
                .anchor = {0.5F, at_top ? 0.F : 1.F}};
    if (hint.heading.empty() && hint.text.empty()) return;
    if (draw_clear_of(canvas, hint, keep_clear)) return;
    hint.style = TextStyle::Note;
    if (draw_clear_of(canvas, hint, keep_clear) || hint.text.empty()) return;
    hint.heading.clear();
    if (draw_clear_of(canvas, hint, keep_clear)) return;
    hint.text = tr("Pause to read the hint.");
    draw_clear_of(canvas, hint, keep_clear);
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

}  // namespace coop
