#include "app/play/level_menu.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/menus/options.hpp"
#include "app/menus/players.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/replays/replay_screen.hpp"
#include "editor/library/my_levels.hpp"
#include "language/translate.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "text/breaks.hpp"
#include "ui/dialogs.hpp"
#include "ui/labels.hpp"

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

Button LevelMenu::skip_button() {
    return {
        tr("Skip this level"), {}, [this] {
            ask(app, tr("Skip this level?"),
                tr("The next level opens, and this one is marked as skipped. You can come back to it from the map."),
                {{tr("Keep trying")}, {tr("Skip it"), [&play = play_] { skip_level(play); }}});
        }};
}

Element LevelMenu::menu_sign(Element about, Elements buttons) {
    if (can_keep_)
        buttons.emplace_back(
            Button{tr("Keep in My levels"), {}, [this] { keep_shown_level(app, play_.subject().value()); }});
    if (const Timeline& run = play_.timeline(); run.now().tick != run.first().tick) {
        // Translators: the run that has just been played. The button is half as wide as the others.
        buttons.push_back(grid({Button{tr("Watch run"), {}, [this] { app.open<ReplayScreen>(play_.replay()); }},
                                Button{tr("Save run"), {}, [this] { save_to_replays(app, play_.replay()); }}},
                               140, 6));
    }
    const bool is_low = app.display.area.h < 600 * app.display.text_scale;
    return at_most(is_low ? 820 : 470, on_a_sign(grid({std::move(about), column(std::move(buttons), 6)}, 290, 14)));
}

Element LevelMenu::level_name(TextStyle style, Colour colour) const {
    const Level& level = play_.timeline().level();
    return excerpt(level_words(level, level.name), style, colour);
}

// On a phone the heading lies over the HUD, which must not show through it.
void LevelMenu::draw_behind(Canvas& canvas) {
    canvas.fill(canvas.area, ink::night.faded(canvas.is_small() ? 0.88F : ink::veil));
}

Element EndMenu::figure(Art icon, const std::string& text) {
    return Element([icon, text](const Canvas& canvas, Rect across, Layout& layout) {
        const float size = canvas.size_of(TextStyle::Heading);
        across.h = 1.6F * size;
        layout.pictures.push_back({across, [=](Canvas& on, Rect rect) {
                                       const float left =
                                           rect.centre().x - (on.measure(text, size) + rect.h + usual_gap) / 2;
                                       if (left < rect.x)
                                           return on.text(text, rect.centre(), size, ink::outline, Align::Centre);
                                       on.sprite({icon, {left, rect.y, rect.h, rect.h}});
                                       on.text(text, {left + rect.h + usual_gap, rect.centre().y}, size, ink::outline);
                                   }});
        return across.h;
    });
}

Element EndMenu::race_result() const {
    const std::optional<Rival>& rival = play_.mode().rival;
    if (!rival) return {};
    const State& state = play_.timeline().now();
    const Finish mine{state.status == Status::Won, play_.log().time(state), state.score, play_.was_assisted()};
    const std::string verdict = play_.untimed() == Untimed::PlayersChanged ? ""
                                : play_.untimed() ? tr("The lab was used, so the race does not count.")
                                                  : race_verdict(play_.timeline().level().goal, mine, rival->finish);
    return column({paragraph(verdict, TextStyle::Label, ink::barn),
                   paragraph(race_assists(mine, rival->finish), TextStyle::Note, ink::soft)},
                  0);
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
    if (app.seats.count() > 1 && is_seat_button(input, app.profile.settings)) {
        if (const std::optional<std::size_t> player = app.seats.player_of(input, app.profile.settings))
            return leave_seat(app, app.seats.seat_of(*player));
    }
    if (app.toggles_overlay(input) || input.is_press(scan::f(2))) return play_.handle(input);
    Menu::handle(input);
}

Page PauseScreen::page() {
    Elements buttons{
        Button{tr("Carry on"), {}, [this] { app.close(); }}, Button{tr("Restart"), {}, [this] { restart(); }},
        grid({Button{tr("Options"), {}, [this] { app.open<OptionsScreen>(); }}, players_button(app)}, 140, 6)};
    if (may_skip_) buttons.emplace_back(skip_button());
    buttons.emplace_back(leave_button());
    if (app.host.can_quit) buttons.emplace_back(Button{tr("Quit game"), {}, [this] { app.ask_to_quit(); }});

    constexpr std::size_t longest_hint = 3000;  // A file's hint may be of any length.
    const Level& level = play_.timeline().level();
    std::string hint = level_words(level, level.hint);
    if (hint.size() > longest_hint) hint = hint.substr(0, character_boundary(hint, longest_hint)) + "…";
    const Element about =
        column({level_name(TextStyle::Title, ink::outline), paragraph(hint, TextStyle::Body, ink::soft)}, 4);
    const std::string restart_key =
        app.host.key_name(first_key(binding_of(app.profile.settings.bindings, Action::Restart)));
    return {.heading = tr("Paused"),
            .body = menu_sign(about, std::move(buttons)),
            .footer = footer_for(app.device,
                                 tr("Esc: carry on      {key}: restart      F1: hitboxes and the grid      F2: edit",
                                    {{"key", key_label(restart_key)}}),
                                 app.seats.count() > 1 ? tr("A: choose      B: carry on      X: drop out")
                                                       : tr("A: choose      B: carry on")),
            .has_back = app.display.is_small()};
}

}  // namespace coop
