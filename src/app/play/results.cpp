#include "app/play/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/campaign/goals.hpp"
#include "app/play/notices.hpp"
#include "app/play/play_screen.hpp"
#include "game/goals.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/liveries.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

/// The coins are counted in steps, each with a note one higher than the last. The chicks follow one by one.
constexpr std::int64_t most_coin_steps = 2 * (highest_coin_step + 1);
constexpr double seconds_a_coin_step = 0.06, seconds_a_chick = 0.25;
constexpr std::int32_t most_chicks_drawn = 5;

std::string time_advice(Medal next, std::int64_t ticks) {
    const Placeholder time{"time", clock_text(static_cast<std::int32_t>(std::min<std::int64_t>(ticks, INT32_MAX)))};
    return next == Medal::Ghost    ? tr("Gold! Now beat the gold ghost's {time}", {time})
           : next == Medal::Gold   ? tr("Beat {time} for gold", {time})
           : next == Medal::Silver ? tr("Beat {time} for silver", {time})
                                   : tr("Beat {time} for bronze", {time});
}

std::string score_advice(Medal next, std::int64_t points) {
    const Placeholder score{"score", points};
    return next == Medal::Ghost    ? tr("Gold! Now beat the gold ghost's {score}", {score})
           : next == Medal::Gold   ? tr("Score {score} for gold", {score})
           : next == Medal::Silver ? tr("Score {score} for silver", {score})
                                   : tr("Score {score} for bronze", {score});
}

/// An icon and a count. It is as wide as `final_text`, so that it keeps still while it counts.
Element count_of(const Canvas& canvas, Art icon, const std::string& text, const std::string& final_text) {
    const float size = canvas.size_of(TextStyle::Label), height = 1.6F * size;
    return with_width(height + 6 + canvas.measure(final_text, size), drawing(height, [=](Canvas& on, Rect rect) {
                          on.sprite({icon, {rect.x, rect.y, height, height}});
                          on.text(text, {rect.x + height + 4, rect.centre().y}, size, ink::outline);
                      }));
}

/// Elements that have widths: side by side in the middle if there is room, or else one under another.
Element centred_rows(Elements elements) {
    if (elements.empty()) return {};
    return Element([all = std::move(elements)](const Canvas& canvas, Rect across, Layout& layout) {
        constexpr float gap = 18;
        float width = -gap;
        Elements rows;
        for (const Element& each : all) {
            width += each.width + gap;
            rows.push_back(line({space(), each, space()}, 0));
        }
        if (width > across.w) return column(std::move(rows), 2).place(canvas, across, layout);
        return line(all, gap).place(canvas, {across.centre().x - width / 2, across.y, width, 0}, layout);
    });
}

}  // namespace

ResultsScreen::ResultsScreen(App& app, PlayScreen& play)
    : EndMenu(app, play),
      before_(play.record_before()),
      assisted_(play.was_assisted()),
      is_apart_(has_extra_players(play.timeline().level())),
      standards_(standards_of(play.timeline().level())) {
    const State& state = play.timeline().now();
    const bool won = state.status == Status::Won;
    if (won && !play.mode().rival) way_on_ = play.mode().way_on(play);
    may_skip_ = !won && play.mode().may_skip(play);
    taken_ = {state.score, static_cast<std::int32_t>(chicks_rescued(play.timeline().level(), state))};
    if (!won) counted_ = taken_;
}

ResultsScreen::Tally ResultsScreen::counted_by(double seconds) const {
    const auto steps = static_cast<double>(std::clamp<std::int64_t>(taken_.score, 0, most_coin_steps));
    if (const double step = std::floor(seconds / seconds_a_coin_step); step < steps)
        return {std::llround(static_cast<double>(taken_.score) * step / steps)};
    const double chicks = (seconds - steps * seconds_a_coin_step) / seconds_a_chick;
    return {taken_.score,
            chicks > most_chicks_drawn ? taken_.chicks : std::min(taken_.chicks, static_cast<std::int32_t>(chicks))};
}

bool ResultsScreen::update(double seconds, bool /*on_top*/) {
    if (!is_animated()) return false;
    const Tally before = std::exchange(counted_, counted_by(seconds_counting_ += seconds));
    if (counted_.score != before.score)
        app.sounds.push_back({Cue::Coin, static_cast<int>(highest_coin_step * counted_.score / taken_.score)});
    if (counted_.chicks != before.chicks) app.sounds.push_back({Cue::Chick});
    return counted_ != before;
}

// The press does its usual work too, so the count holds nobody up.
void ResultsScreen::handle(const Input& input) {
    if (input.is_press() || input.type == Input::PointerDown) counted_ = taken_;
    EndMenu::handle(input);
}

const Best& ResultsScreen::best_before() const {
    const Record& record = is_apart_ ? play_.to_beat() : *before_;
    return assisted_ ? record.assisted : record.unaided;
}

std::string ResultsScreen::comparison() const {
    if (const std::optional<Untimed> why = play_.untimed()) return explain(*why);
    if (!before_) return "";
    const State& state = play_.timeline().now();
    const Best& best = best_before();
    const bool won = state.status == Status::Won;
    const bool by_time = won && !standards_.by_score;
    // Translators: this win used an assist, such as a slower speed.
    if (won && best == Best{}) return assisted_ ? tr("Assisted") : tr("Your first win here!");
    if (by_time && time() < best.ticks) {
        const double seconds = static_cast<double>(best.ticks - time()) / ticks_per_second;
        return assisted_ ? tr("A new assisted best, by {seconds} s!", {{"seconds", fmt::format("{:.2f}", seconds)}})
                         : tr("A new best, by {seconds} s!", {{"seconds", fmt::format("{:.2f}", seconds)}});
    }
    if (!by_time && state.score > best.score) return assisted_ ? tr("A new assisted best!") : tr("A new best!");
    const std::string figure = by_time ? clock_text(best.ticks) : std::to_string(best.score);
    return assisted_ ? tr("Your assisted best is {best}", {{"best", figure}})
                     // Translators: {best} is a time or a score.
                     : tr("Your best is {best}", {{"best", figure}});
}

std::string ResultsScreen::medal_advice() const {
    if (const std::optional<Untimed> why = play_.untimed()) {
        const bool won = play_.timeline().now().status == Status::Won;
        return won && still_finishes(*why) && !play_.record_id().empty()
                   ? tr("The level is finished, with no time or medal.")
                   : tr("It sets no record.");
    }
    if (is_apart_) {
        return before_ ? trn("Bests with {n} player are kept apart.", "Bests with {n} players are kept apart.",
                             std::ssize(play_.timeline().now().players))
                       : "";
    }
    if (!standards_.has_medals()) return "";
    const auto advice = standards_.by_score ? score_advice : time_advice;
    const Medal earned = medal_for(result(), standards_);
    if (earned != Medal::Gold) return advice(next_medal(earned), standards_.mark_for(next_medal(earned)));
    const std::optional<Best> gold = play_.gold_result();
    if (!gold) return tr("A gold medal!");
    if (play_.beats_gold(result())) return tr("You beat the gold ghost!");
    return advice(Medal::Ghost, standards_.by_score ? gold->score : gold->ticks);
}

Best ResultsScreen::result() const { return play_.log().result(play_.timeline().level(), play_.timeline().now()); }

Medal ResultsScreen::medal() const {
    if (play_.untimed() || is_apart_) return Medal::None;
    Best so_far = result();
    so_far.score = std::min(so_far.score, counted_.score);
    return medal_for(Record{.unaided = so_far, .beat_ghost = play_.beats_gold(so_far)}, standards_);
}

std::int32_t ResultsScreen::time() const { return play_.log().time(play_.timeline().now()); }

Element ResultsScreen::goals() const {
    const Level& level = play_.timeline().level();
    Record earned = play_.log().goals_met(level, play_.timeline().now());
    earned.level = before_->level;
    earned.finished = true;
    if (!is_apart_) earned.unaided = result();
    earned.beat_ghost = play_.beats_gold(result());
    const auto old = goals_of(*before_, standards_), now = goals_of(improved(*before_, earned), standards_);
    Elements lines{paragraph(tr("Goals"), TextStyle::Label, ink::soft)};
    for (std::size_t n = 0; n < now.size(); ++n) {
        const Element goal = padded(4, goal_line(now[n], 32));
        const bool is_new = now[n].met && (!old[n].met || now[n].icon != old[n].icon);
        lines.push_back(is_new ? on_a_stripe(ink::gold.faded(0.4F), goal) : goal);
    }
    return on_a_sign(column(std::move(lines), 6));
}

Element ResultsScreen::splits() const {
    constexpr std::size_t most = 10;
    const std::vector<Split>& all = play_.log().splits();
    if (all.empty() || standards_.by_score) return {};
    const Best& best = best_before();
    Elements lines{paragraph(tr("Checkpoints"), TextStyle::Label, ink::soft)};
    const auto row = [&](Art icon, std::int32_t ticks, std::optional<std::int32_t> behind) {
        lines.push_back(
            line({icon_of(icon, 28), paragraph(clock_text(ticks), TextStyle::Body, ink::outline, Align::Right),
                  paragraph(behind ? gap_text(*behind) : "", TextStyle::Body, behind > 0 ? ink::barn : ink::leaf,
                            Align::Right)}));
    };
    for (const Split split : std::span(all).last(std::min(all.size(), most)))
        row({"checkpoint-on", 0}, split.ticks, ticks_behind(split, best));
    row({"exit-open"}, time(), best.ticks > 0 ? std::optional(time() - best.ticks) : std::nullopt);
    return on_a_sign(column(std::move(lines), 6));
}

Element ResultsScreen::main_figure() const {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    const auto medal_or = [&](Art plain) { return medal() == Medal::None ? plain : medal_art(medal()); };
    if (standards_.by_score) return figure(medal_or({"coin", 0}), std::to_string(counted_.score));
    // Translators: this stands in place of the time, after a win that sets none.
    if (state.status == Status::Won)
        return figure(medal_or({"clock"}), play_.untimed() ? tr("No time") : clock_text(time()));
    return figure({"coin", 0}, level.goal == Goal::Score
                                   ? fmt::format("{} / {}", state.score, level.target)
                                   : fmt::format("{} / {}", level.coins_needed - state.coins_left, level.coins_needed));
}

Element ResultsScreen::tally() const {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    if (state.status != Status::Won) return {};
    const Canvas& canvas = app.display;
    Elements counts;
    if (!standards_.by_score && (taken_.score > 0 || level.coins_needed > 0)) {
        // A score is out of the number of coins only where each is worth one, and nothing else has paid.
        const bool is_share = level.coins_needed > 0 && taken_.score == level.coins_needed - state.coins_left;
        const std::string out_of = is_share ? fmt::format(" / {}", level.coins_needed) : "";
        counts.push_back(count_of(canvas, {"coin", 0}, std::to_string(counted_.score) + out_of,
                                  std::to_string(taken_.score) + out_of));
    }
    if (const auto all = static_cast<std::int32_t>(level.count(Kind::Chick)); all > most_chicks_drawn) {
        counts.push_back(count_of(canvas, {"chick"}, fmt::format("{} / {}", counted_.chicks, all),
                                  fmt::format("{} / {}", taken_.chicks, all)));
    } else if (all > 0) {
        Elements chicks;
        for (std::int32_t n = 0; n < all; ++n)
            chicks.push_back(icon_of({"chick"}, 32, n < counted_.chicks ? ink::white : ink::black.faded(0.25F)));
        counts.push_back(with_width(32 * static_cast<float>(all), line(std::move(chicks), 0)));
    }
    if (const std::int32_t deaths = count_deaths(state); deaths > 0 && level.endless_lives) {
        const std::string text = trn("{n} death", "{n} deaths", deaths);
        counts.push_back(count_of(canvas, {"feather"}, text, text));
    }
    return centred_rows(std::move(counts));
}

Element ResultsScreen::shares() const {
    const std::vector<Player>& players = play_.timeline().now().players;
    if (players.size() == 1) return {};
    const float size = app.display.size_of(TextStyle::Label), height = 1.4F * size;
    Elements each;
    for (const Player& player : players) {
        const std::string score = std::to_string(player.score), deaths = std::to_string(player.deaths);
        const auto mark = [seat = play_.seat_of(player.id)](Canvas& on, Rect rect) { draw_seat_mark(on, seat, rect); };
        Elements parts{with_width(height, drawing(height, mark)), count_of(app.display, {"coin", 0}, score, score)};
        if (player.deaths > 0) parts.push_back(count_of(app.display, {"feather"}, deaths, deaths));
        float width = 0;
        for (const Element& part : parts) width += part.width + 2;
        each.push_back(with_width(width, line(std::move(parts), 2)));
    }
    return centred_rows(std::move(each));
}

Element ResultsScreen::news() const {
    if (way_on_.news.empty()) return {};
    return on_a_stripe(ink::gold.faded(0.4F), padded(4, paragraph(way_on_.news)));
}

Element ResultsScreen::summary() const {
    const State& state = play_.timeline().now();
    const bool is_ranked = state.status == Status::Won || play_.timeline().level().goal == Goal::Endless;
    return column(
        {level_name(TextStyle::Label, ink::soft), main_figure(), tally(), shares(),
         paragraph(is_ranked || state.overloaded ? comparison() : tr("One more try?"), TextStyle::Label, ink::barn),
         paragraph(is_ranked ? medal_advice() : "", TextStyle::Body, ink::soft), news(), race_result()},
        6);
}

Page ResultsScreen::page() {
    const State& state = play_.timeline().now();
    const bool won = state.status == Status::Won, endless = play_.timeline().level().goal == Goal::Endless;
    Elements buttons;
    if (!way_on_.label.empty()) buttons.emplace_back(Button{way_on_.label, {}, way_on_.go});
    buttons.emplace_back(Button{won ? tr("Play again") : tr("Try again"), {}, [this] { restart(); }});
    if (may_skip_) buttons.emplace_back(skip_button());
    if (!way_on_.is_way_out) buttons.emplace_back(leave_button());
    Element body = menu_sign(summary(), std::move(buttons));
    if (won && before_) {
        const Canvas& canvas = app.display;
        const Element passed = splits();
        body = canvas.area.w >= 1200 * canvas.text_scale
                   ? at_most(1200,
                             line({goals(), with_width(470 * canvas.text_scale, body), passed.place ? passed : space()},
                                  20))
                   : column({body, at_most(passed.place ? 820 : 470, grid({goals(), passed}, 300))});
    }
    // Translators: the heading after a level in which one takes all the coins that one can.
    return {won && standards_.by_score ? tr("Jackpot!")
            // Translators: the heading when a level is won.
            : won ? tr("Home safe!")
            // Translators: the heading after an endless level.
            : endless && !state.overloaded ? tr("What a rush!")
                                           : loss_heading(state),
            body};
}

}  // namespace coop
