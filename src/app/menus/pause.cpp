#include "app/menus/pause.hpp"

#include "app/menus/options.hpp"
#include "app/play.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {

void PauseScreen::handle(const Input& input) {
    if (asks_for(Action::Pause, input)) return app.close();
    if (asks_for(Action::Restart, input)) return restart();
    if (input.toggles_overlay() || input.is_press(scan::f(2))) return play_.handle(input);
    Menu::handle(input);
}

std::vector<Button> PauseScreen::buttons() {
    return column({{"Carry on", {}, [this] { app.close(); }},
                   {"Restart", {}, [this] { restart(); }},
                   {"Options", {}, [this] { app.open<OptionsScreen>(); }},
                   {"Leave level", {}, [this] { play_.give_up(1); }},
                   {"Quit game", {}, [this] { app.ask_to_quit(); }}},
                  {490, 290, 300, 46}, 10);
}

void PauseScreen::draw_behind(Canvas& canvas) {
    const Level& level = play_.timeline().level();
    canvas.fill(canvas.area, ink::night.faded(0.4F));
    draw_heading(canvas, "Paused", {640, 104}, 46);
    draw_sign(canvas, {400, 152, 480, 434});
    canvas.text(canvas.shortened(level.name, 24, 440), {640, 186}, 24, ink::outline, Align::Centre);
    draw_paragraph(canvas, canvas.shortened(level.hint, 16, 1150), {640, 210}, 430, 16, ink::soft, Align::Centre);
    const std::string restart_key =
        app.host.key_name(binding_of(app.profile.settings.bindings, Action::Restart).keys[0]);
    draw_footer(canvas, app.pad_in_use ? "A: choose      B: carry on"
                                       : "Esc: carry on      " + restart_key +
                                             ": restart      F1: hitboxes and the grid      F2: edit");
}

}  // namespace coop
