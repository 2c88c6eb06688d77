#include "app/rush/rush_results.hpp"

#include "app/play.hpp"
#include "app/rush/rush_table.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {

void RushResults::handle(const Input& input) {
    if (asks_for(Action::Restart, input)) return restart();
    if (!app.toggles_overlay(input)) return Menu::handle(input);
    // Returns to the last tick with the overlay on, so that the player can study how the run ended.
    app.debug = false;
    play_.handle(input);
    app.close();
}

void RushResults::back() { play_.give_up(1); }

std::vector<Button> RushResults::buttons() {
    const std::string again = run_.keeps_seed()     ? tr("Try again")
                              : run_.result().daily ? tr("Try today's seed again")
                                                    : tr("Try a new seed");
    return column_with_replay({{again, {}, [this] { restart(); }},
                               {run_.keeps_seed() ? tr("Back") : tr("Choose an arena"), {}, [this] { back(); }}},
                              {130, 426, 380, 40}, 7);
}

std::string RushResults::verdict() const {
    const RushScore& run = run_.result();
    if (play_.timeline().now().score == 0) return tr("One more try?");
    if (const std::optional<Untimed> why = play_.untimed()) {
        const Placeholder score{"score", count_text(static_cast<std::uint64_t>(run.score))};
        return explain(*why) + '\n' +
               (run_.was_saved() ? tr("Its score stands at {score}.", {score}) : tr("It sets no record."));
    }
    if (run.assisted) return tr("This run is marked as assisted.");
    const RushBests& bests = app.profile.rush_bests();
    if (best_of(bests, run.arena) == run) return tr("A new best for this arena!");
    const RushScore best = best_of(bests, run.arena, run.daily ? run.date : "").value_or(run);
    if (run.daily && best == run) return tr("A new best for today!");
    const std::string score = count_text(static_cast<std::uint64_t>(best.score));
    return run.daily ? tr("Today's best is {score}.", {{"score", score}})
                     : tr("Your best is {score}.", {{"score", score}});
}

void RushResults::draw_behind(Canvas& canvas) {
    const Level& level = play_.timeline().level();
    const State& state = play_.timeline().now();
    canvas.fill(canvas.area, ink::night.faded(0.25F));
    draw_heading(canvas, state.lives > 0 ? tr("Time's up!") : tr("Out of feathers!"), {640, 128}, 52);
    draw_sign(canvas, {100, 186, 1080, 390});

    constexpr float middle = 320;
    draw_fitted(canvas, level_words(level, level.name), {middle, 218}, 20, 380, ink::soft, Align::Centre);
    const std::string figure = count_text(static_cast<std::uint64_t>(state.score));
    const float left = middle - (canvas.measure(figure, 48) + 84) / 2;
    canvas.sprite({{"coin", 0}, {left, 242, 72, 72}});
    canvas.text(figure, {left + 84, 278}, 48, ink::outline);
    if (level.tuning.streak > 0) {
        canvas.text(tr("Longest streak: {count}", {{"count", run_.longest_streak()}}), {middle, 336}, 18, ink::outline,
                    Align::Centre);
    }
    draw_paragraph(canvas, verdict(), {middle, 360}, 390, 19, ink::barn, Align::Centre);
    draw_rush_table(canvas, {540, 202, 618, rush_table_height}, table_of(app.profile.rush_bests(), run_.result().arena),
                    &run_.result());
    play_.draw_race_result(canvas);
}

}  // namespace coop
