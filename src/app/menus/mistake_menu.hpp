#pragma once

#include "app/play/level_menu.hpp"

namespace coop {

/// The list of textbook mistakes. Choosing one starts the level again with it.
class MistakeMenu : public LevelMenu {
public:
    MistakeMenu(App& app, PlayScreen& play);
    std::vector<Button> buttons() override;

private:
    void draw_behind(Canvas& canvas) override;
};

}  // namespace coop
