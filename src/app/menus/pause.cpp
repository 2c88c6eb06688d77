#include "app/menus/pause.hpp"

#include "app/menus/options.hpp"
#include "app/play.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

namespace coop {

PauseScreen::PauseScreen(App& app, PlayScreen& play) : LevelMenu(app, play), may_skip_(play.may_skip()) {}

void PauseScreen::handle(const Input& input) {
    if (asks_for_editor(input)) return play_.give_up(1);
    if (asks_for(Action::Pause, input)) return app.close();
    if (asks_for(Action::Restart, input)) return restart();
    if (app.toggles_overlay(input) || input.is_press(scan::f(2))) return play_.handle(input);
    Menu::handle(input);
}

std::vector<Button> PauseScreen::buttons() {
    std::vector<Button> all{{tr("Carry on"), {}, [this] { app.close(); }},
                            {tr("Restart"), {}, [this] { restart(); }},
                            {tr("Options"), {}, [this] { app.open<OptionsScreen>(); }},
                            leave_button()};
    if (app.host.can_quit) all.push_back({tr("Quit game"), {}, [this] { app.ask_to_quit(); }});
    if (may_skip_) all.insert(all.begin() + 3, {tr("Skip this level"), {}, [this] { skip(); }});
    const bool is_long = may_skip_ || can_keep_;
    return column_with_replay(std::move(all), {460, 290 + growth_, 360, is_long ? 36.F : 41.F}, is_long ? 5 : 7);
}

void PauseScreen::draw_behind(Canvas& canvas) {
    const Level& level = play_.timeline().level();
    constexpr float size = 16, line_height = 22;
    constexpr std::size_t usual_lines = 3;
    const std::string hint = level_words(level, level.hint);
    const float width = canvas.wrap(hint, size, 430).size() <= usual_lines ? 430 : 900;
    const std::vector<std::string> lines = hint_lines(canvas, hint, size, width);
    growth_ = line_height / 2 * static_cast<float>(std::max(lines.size(), usual_lines) - usual_lines);

    canvas.fill(canvas.area, ink::night.faded(0.4F));
    draw_heading(canvas, tr("Paused"), {640, 104 - growth_}, 46);
    draw_sign(canvas, around({640, 369}, width + 50, 434 + 2 * growth_));
    draw_fitted(canvas, level_words(level, level.name), {640, 186 - growth_}, 24, width + 10, ink::outline,
                Align::Centre);
    float y = 221 - growth_;
    for (const std::string& line : lines) {
        canvas.text(line, {640, y}, size, ink::soft, Align::Centre);
        y += line_height;
    }
    const std::string restart_key =
        app.host.key_name(first_key(binding_of(app.profile.settings.bindings, Action::Restart)));
    draw_keys_footer(canvas, app.pad_in_use
                                 ? tr("A: choose      B: carry on")
                                 : tr("Esc: carry on      {key}: restart      F1: hitboxes and the grid      F2: edit",
                                      {{"key", key_label(restart_key)}}));
}

}  // namespace coop
