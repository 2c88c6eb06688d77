#include "app/menus/level_menu.hpp"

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

}  // namespace coop
