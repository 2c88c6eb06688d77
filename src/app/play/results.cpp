#include "app/play/results.hpp"

#include <fmt/format.h>
#include "app/campaign/goals.hpp"
#include "app/play/notices.hpp"
#include "app/play/play_screen.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {

ResultsScreen::ResultsScreen(App& app, PlayScreen& play)
    : EndMenu(app, play), before_(play.record_before()), assisted_(play.was_assisted()) {
    const bool won = play.timeline().now().status == Status::Won;
    if (won && !play.mode().rival) way_on_ = play.mode().way_on(play);
    may_skip_ = !won && play.mode().may_skip(play);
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

Element ResultsScreen::goals() const {
    const Level& level = play_.timeline().level();
    Record earned = play_.log().goals_met(level, play_.timeline().now());
    earned.level = before_->level;
    earned.unaided.ticks = time();
    const auto old = goals_of(*before_, level.par), now = goals_of(improved(*before_, earned), level.par);
    Elements lines{paragraph(tr("Goals"), TextStyle::Label, ink::soft)};
    for (std::size_t n = 0; n < now.size(); ++n) {
        const Element goal = padded(4, goal_line(now[n], 32));
        lines.push_back(now[n].met && !old[n].met ? on_a_stripe(ink::gold.faded(0.4F), goal) : goal);
    }
    lines.push_back(paragraph(way_on_.news, TextStyle::Body, ink::barn));
    return on_a_sign(column(std::move(lines), 6));
}

Element ResultsScreen::splits() const {
    constexpr std::size_t most = 10;
    const std::vector<Split>& all = play_.log().splits();
    if (all.empty()) return {};
    const Best& best = assisted_ ? before_->assisted : before_->unaided;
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

Element ResultsScreen::summary() const {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    const bool won = state.status == Status::Won, endless = level.goal == Goal::Endless;
    const std::uint32_t coins = level.coins_needed;
    const bool timed = won && !play_.untimed();
    // Translators: this stands in place of the time, after a win that sets none.
    const std::string result = won                         ? (timed ? clock_text(time()) : tr("No time"))
                               : level.goal == Goal::Score ? fmt::format("{} / {}", state.score, level.target)
                               : endless                   ? std::to_string(state.score)
                                                           : fmt::format("{} / {}", coins - state.coins_left, coins);
    const Medal medal = timed ? medal_for(time(), level.par) : Medal::None;
    return column(
        {level_name(TextStyle::Label, ink::soft),
         figure(!won                   ? Art{"coin", 0}
                : medal == Medal::None ? Art{"clock"}
                                       : medal_art(medal),
                result),
         paragraph(won || endless || state.overloaded ? comparison() : tr("One more try?"), TextStyle::Label,
                   ink::barn),
         paragraph(won || (endless && play_.untimed()) ? next_medal() : "", TextStyle::Body, ink::soft), race_result()},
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
    // Translators: the heading when a level is won.
    return {won ? tr("Home safe!")
            // Translators: the heading after an endless level.
            : endless && !state.overloaded ? tr("What a rush!")
                                           : loss_heading(state),
            body};
}

}  // namespace coop
