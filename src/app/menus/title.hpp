#pragma once

#include "app/app.hpp"

namespace coop {

class TitleScreen : public AppMenu {
public:
    using AppMenu::AppMenu;
    bool update(double seconds, bool on_top) override;
    std::vector<Button> buttons() override;

protected:
    void draw_behind(Canvas& canvas) override;
    void back() override { selected = buttons().size() - 1; }

private:
    /// Opens the next level of the campaign, over the map.
    void play();

    bool has_offered_work_ = false;
};

}  // namespace coop
