#pragma once

#include "app/app.hpp"
#include "ui/menu.hpp"

namespace coop {

/// A menu that needs the whole App.
class AppMenu : public Menu {
public:
    explicit AppMenu(App& app) : Menu(app), app(app) {}

protected:
    /// The farm that lies behind the menus.
    void draw_farm(Canvas& canvas, float dimming);

    App& app;

private:
    std::shared_ptr<const Canvas> farm_;
};

}  // namespace coop
