#include "app/play/level_menu.hpp"

#include <utility>

#include "app/menus/options.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/replay_screen.hpp"
#include "editor/library/my_levels.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

namespace coop {

LevelMenu::LevelMenu(App& app, PlayScreen& play)
    : AppMenu(app), play_(play), can_keep_(play.mode().may_keep() && can_keep_level(app, play.subject().value())) {}

bool LevelMenu::asks_for(Action action, const Input& input) const {
    constexpr std::array menu_buttons{pad::a, pad::b};
    constexpr std::array menu_keys{scan::enter, scan::keypad_enter, scan::left, scan::right, scan::up, scan::down};
    const bool works_the_menu = input.type == Input::PadDown ? std::ranges::count(menu_buttons, input.code) > 0
                                                             : std::ranges::count(menu_keys, input.code) > 0;
    return input.is_press() && !works_the_menu && app.bound_action(input) == action;
}

void LevelMenu::restart() {
    app.close();
    play_.restart();
}

Button LevelMenu::leave_button() {
    return {
        play_.mode().is_over_editor() ? tr("Back to the editor") : tr("Leave level"), {}, [this] { play_.give_up(1); }};
}

bool LevelMenu::asks_for_editor(const Input& input) const {
    return play_.mode().is_over_editor() && (input.is_press(scan::f(5)) || input.is_press(scan::f(2)));
}

std::vector<Button> LevelMenu::column_with_replay(std::vector<Button> buttons, Rect first, float gap) {
    if (can_keep_)
        buttons.push_back({tr("Keep in My levels"), {}, [this] { keep_shown_level(app, play_.subject().value()); }});
    const Timeline& run = play_.timeline();
    if (run.now().tick == run.first().tick) return old_column(std::move(buttons), first, gap);
    // Translators: the run that has just been played. The button is half as wide as the others.
    buttons.push_back({tr("Watch run"), {}, [this] { app.open<ReplayScreen>(play_.replay()); }});
    buttons = old_column(std::move(buttons), first, gap);
    Rect& watch = buttons.back().rect;
    watch.w = (first.w - gap) / 2;
    const Rect save{watch.right() + gap, watch.y, watch.w, watch.h};
    buttons.push_back({tr("Save run"), save, [this] { save_to_replays(app, play_.replay()); }});
    return buttons;
}

void EndMenu::handle(const Input& input) {
    if (asks_for_editor(input)) return back();
    if (asks_for(Action::Restart, input)) return restart();
    if (app.toggles_overlay(input)) {
        // Returns to the last tick with the overlay on, so that the player can study how the run ended.
        app.debug = false;
        play_.handle(input);
        return app.close();
    }
    Menu::handle(input);
}

void EndMenu::back() { play_.give_up(1); }

PauseScreen::PauseScreen(App& app, PlayScreen& play) : LevelMenu(app, play), may_skip_(play.mode().may_skip(play)) {}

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
    if (may_skip_) all.insert(all.begin() + 3, {tr("Skip this level"), {}, [this] { skip_level(play_); }});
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
