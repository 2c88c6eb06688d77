#pragma once

#include "app/app.hpp"

namespace coop {

class OptionsScreen : public AppMenu {
public:
    using AppMenu::AppMenu;
    std::vector<Button> buttons() override;
    void leave() override { app.profile.save_settings(); }

protected:
    void draw_behind(Canvas& canvas) override;
};

}  // namespace coop
