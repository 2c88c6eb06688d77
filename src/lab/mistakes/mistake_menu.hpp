#pragma once

#include <functional>

#include "levels/lesson/mistake.hpp"
#include "ui/menu.hpp"

namespace coop {

/// The list of textbook mistakes, over a level. Choosing one closes the menu, and then calls `restart_with`.
class MistakeMenu : public Menu {
public:
    MistakeMenu(ScreenStack& stack, Mistake present, std::function<void(Mistake)> restart_with);
    bool is_see_through() const override { return true; }

private:
    Page page() override;
    void draw_behind(Canvas& canvas) override;

    std::function<void(Mistake)> restart_with_;
};

}  // namespace coop
