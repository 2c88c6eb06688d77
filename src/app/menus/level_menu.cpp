#include "app/menus/level_menu.hpp"

#include "app/menus/ending.hpp"
#include "app/play.hpp"

namespace coop {

bool LevelMenu::asks_for(Action action, const Input& input) const {
    constexpr std::array menu_buttons{pad::a, pad::b};
    constexpr std::array menu_keys{scan::enter, scan::keypad_enter, scan::left, scan::right, scan::up, scan::down};
    const bool works_the_menu = input.type == Input::PadDown ? std::ranges::count(menu_buttons, input.code) > 0
                                                             : std::ranges::count(menu_keys, input.code) > 0;
    return input.is_press() && !works_the_menu && action_of(input, app.profile.settings.bindings) == action;
}

void LevelMenu::restart() {
    app.close();
    play_.restart();
}

void LevelMenu::skip() {
    app.profile.reread();
    const Campaign campaign = app.campaign();
    if (const Stop* stop = find_stop(campaign, app.catalogue.id_of(play_.path()))) {
        app.profile.note(record_key(app.profile.progress(), stop->id, stop->fingerprint),
                         {.level = stop->fingerprint, .skipped = true});
    }
    go_on_in_campaign();
}

void LevelMenu::go_on_in_campaign() {
    const Campaign campaign = app.campaign();
    const Stop* next = stop_after(campaign, app.catalogue.id_of(play_.path()));
    play_.give_up(1);
    if (next == nullptr) return app.open<EndingScreen>();
    if (next->path.parent_path().filename() == std::filesystem::path(app.map_focus).parent_path())
        open_level(app, next->path);
    app.map_focus = next->id;
}

}  // namespace coop
