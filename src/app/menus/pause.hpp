#pragma once

#include "app/menus/level_menu.hpp"

namespace coop {

class PauseScreen : public LevelMenu {
public:
    using LevelMenu::LevelMenu;
    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;
};

}  // namespace coop
