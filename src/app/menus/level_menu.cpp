#include "app/menus/level_menu.hpp"

#include "app/play.hpp"

namespace coop {

bool LevelMenu::asks_for(Action action, const Input& input) const {
    const bool the_menus = input.type == Input::PadDown
                               ? input.code <= pad::b
                               : input.code == scan::enter || (input.code >= scan::right && input.code <= scan::up);
    return input.is_press() && !the_menus && action_of(input, app.profile.settings.bindings) == action;
}

void LevelMenu::restart() {
    app.close();
    play_.restart();
}

}  // namespace coop
