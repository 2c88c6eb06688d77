#pragma once

#include <string>

#include "app/app.hpp"

namespace coop {

/// What that player plays with, such as "Arrows and /".
std::string controls_of(const App& app, std::size_t player);

/// Takes that seat's player out of the game, and says so.
void leave_seat(App& app, std::size_t seat);

/// Opens the PlayersScreen.
Button players_button(App& app);

/// Who is playing and with what. Here they join and leave.
class PlayersScreen : public AppMenu {
public:
    using AppMenu::AppMenu;
    Joining joining() const override { return Joining::AtOnce; }
    void leave() override { app.profile.save_settings(); }

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override { app.draw_farm(canvas); }

private:
    Element row_of_player(std::size_t player);
};

}  // namespace coop
