#pragma once

#include "app/menus/level_menu.hpp"

namespace coop {

class PauseScreen : public LevelMenu {
public:
    PauseScreen(App& app, PlayScreen& play);
    void handle(const Input& input) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;

private:
    bool may_skip_;
    float growth_ = 0;  ///< How far a long hint has moved the top of the sign up, and the buttons down.
};

}  // namespace coop
