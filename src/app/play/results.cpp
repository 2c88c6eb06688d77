#include "app/play/results.hpp"

#include <fmt/format.h>
#include "app/campaign/goals.hpp"
#include "app/play/notices.hpp"
#include "app/play/play_screen.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {

ResultsScreen::ResultsScreen(App& app, PlayScreen& play)
    : EndMenu(app, play), before_(play.record_before()), assisted_(play.was_assisted()) {
    const bool won = play.timeline().now().status == Status::Won;
    if (won && !play.mode().rival) way_on_ = play.mode().way_on(play);
    may_skip_ = !won && play.mode().may_skip(play);
}

std::vector<Button> ResultsScreen::buttons() {
    std::vector<Button> all;
    if (!way_on_.label.empty()) all.push_back({way_on_.label, {}, way_on_.go});
    all.push_back(
        {play_.timeline().now().status == Status::Won ? tr("Play again") : tr("Try again"), {}, [this] { restart(); }});
    if (may_skip_) all.push_back({tr("Skip this level"), {}, [this] { skip_level(play_); }});
    if (!way_on_.is_way_out) all.push_back(leave_button());
    return column_with_replay(std::move(all), {460, 384, 360, 46}, 10);
}

std::string ResultsScreen::comparison() const {
    if (const std::optional<Untimed> why = play_.untimed()) return explain(*why);
    if (!before_) return "";
    const State& state = play_.timeline().now();
    const Best best = assisted_ ? before_->assisted : before_->unaided;
    const bool won = state.status == Status::Won;
    // Translators: this win used an assist, such as a slower speed.
    if (won && best.ticks == 0) return assisted_ ? tr("Assisted") : tr("Your first win here!");
    if (won && time() < best.ticks) {
        const double seconds = static_cast<double>(best.ticks - time()) / ticks_per_second;
        return assisted_ ? tr("A new assisted best, by {seconds} s!", {{"seconds", fmt::format("{:.2f}", seconds)}})
                         : tr("A new best, by {seconds} s!", {{"seconds", fmt::format("{:.2f}", seconds)}});
    }
    if (!won && state.score > best.score) return assisted_ ? tr("A new assisted best!") : tr("A new best!");
    const std::string figure = won ? clock_text(best.ticks) : std::to_string(best.score);
    return assisted_ ? tr("Your assisted best is {best}", {{"best", figure}})
                     // Translators: {best} is a time or a score.
                     : tr("Your best is {best}", {{"best", figure}});
}

std::string ResultsScreen::next_medal() const {
    if (const std::optional<Untimed> why = play_.untimed()) {
        const bool won = play_.timeline().now().status == Status::Won;
        return won && still_finishes(*why) && !play_.record_id().empty()
                   ? tr("The level is finished, with no time or medal.")
                   : tr("It sets no record.");
    }
    const std::int32_t par = play_.timeline().level().par;
    if (par == 0) return "";
    const Medal next = next_medal_for(time(), par);
    if (next == Medal::None) return tr("A gold medal!");
    const auto ticks = static_cast<std::int32_t>(std::min<std::int64_t>(ticks_for(next, par), INT32_MAX));
    if (next == Medal::Gold) return tr("Beat {time} for gold", {{"time", clock_text(ticks)}});
    return next == Medal::Silver ? tr("Beat {time} for silver", {{"time", clock_text(ticks)}})
                                 : tr("Beat {time} for bronze", {{"time", clock_text(ticks)}});
}

std::int32_t ResultsScreen::time() const { return play_.log().time(play_.timeline().now()); }

void ResultsScreen::draw_goals(Canvas& canvas) const {
    const Level& level = play_.timeline().level();
    Record earned = play_.log().goals_met(level, play_.timeline().now());
    earned.level = before_->level;
    earned.unaided.ticks = time();
    const auto old = goals_of(*before_, level.par), now = goals_of(improved(*before_, earned), level.par);
    draw_sign(canvas, {40, 172, 346, way_on_.news.empty() ? 232.F : 320.F});
    canvas.text(tr("Goals"), {213, 204}, 20, ink::soft, Align::Centre);
    for (std::size_t n = 0; n < now.size(); ++n) {
        const Rect line{60, 236 + 54 * static_cast<float>(n), 312, 34};
        if (now[n].met && !old[n].met) canvas.fill(line.grown(6), ink::gold.faded(0.4F), 14);
        draw_goal(canvas, now[n], line);
    }
    draw_paragraph(canvas, way_on_.news, {213, 402}, 310, 17, ink::barn, Align::Centre);
}

void ResultsScreen::draw_splits(Canvas& canvas) const {
    constexpr std::size_t most = 10;
    const std::vector<Split>& splits = play_.log().splits();
    if (splits.empty()) return;
    const Best& best = assisted_ ? before_->assisted : before_->unaided;
    const std::size_t first = splits.size() - std::min(splits.size(), most);
    draw_sign(canvas, {894, 172, 346, 108 + 34 * static_cast<float>(splits.size() - first)});
    canvas.text(tr("Checkpoints"), {1067, 204}, 20, ink::soft, Align::Centre);
    float y = 246;
    const auto row = [&](Art icon, std::int32_t ticks, std::optional<std::int32_t> behind) {
        canvas.sprite({icon, around({936, y}, 28, 28)});
        canvas.text(clock_text(ticks), {1080, y}, 18, ink::outline, Align::Right);
        if (behind) canvas.text(gap_text(*behind), {1210, y}, 18, *behind > 0 ? ink::barn : ink::leaf, Align::Right);
        y += 34;
    };
    for (const Split split : std::span(splits).subspan(first))
        row({"checkpoint-on", 0}, split.ticks, ticks_behind(split, best));
    row({"exit-open"}, time(), best.ticks > 0 ? std::optional(time() - best.ticks) : std::nullopt);
}

void ResultsScreen::draw_behind(Canvas& canvas) {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    const bool won = state.status == Status::Won, endless = level.goal == Goal::Endless;
    canvas.fill(canvas.area, ink::night.faded(0.25F));
    draw_heading(canvas,
                 // Translators: the heading when a level is won.
                 won ? tr("Home safe!")
                 // Translators: the heading after an endless level.
                 : endless && !state.overloaded ? tr("What a rush!")
                                                : loss_heading(state),
                 {640, 118}, 52);
    draw_sign(canvas, {410, 172, 460, buttons().back().rect.bottom() - 142});
    draw_fitted(canvas, level_words(level, level.name), {640, 204}, 20, 420, ink::soft, Align::Centre);

    const ThingId coins = level.count(Kind::Coin);
    const bool timed = won && !play_.untimed();
    // Translators: this stands in place of the time, after a win that sets none.
    const std::string figure = won       ? (timed ? clock_text(time()) : tr("No time"))
                               : endless ? std::to_string(state.score)
                                         : fmt::format("{} / {}", coins - state.coins_left, coins);
    const Medal medal = timed ? medal_for(time(), level.par) : Medal::None;
    const float left = 640 - (canvas.measure(figure, 48) + 84) / 2;
    canvas.sprite({!won                   ? Art{"coin", 0}
                   : medal == Medal::None ? Art{"clock"}
                                          : medal_art(medal),
                   {left, 228, 72, 72}});
    canvas.text(figure, {left + 84, 264}, 48, ink::outline);
    draw_fitted(canvas, won || endless || state.overloaded ? comparison() : tr("One more try?"), {640, 324}, 19, 430,
                ink::barn, Align::Centre);
    if (won || (endless && play_.untimed()))
        draw_fitted(canvas, next_medal(), {640, 354}, 16, 430, ink::soft, Align::Centre);
    play_.draw_race_result(canvas);
    if (!won || !before_) return;
    draw_goals(canvas);
    draw_splits(canvas);
}

}  // namespace coop
