#pragma once

#include "app/app.hpp"

namespace coop {

class TitleScreen : public AppMenu {
public:
    using AppMenu::AppMenu;
    bool update(double seconds, bool on_top) override;

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override;
    void back() override;

private:
    bool has_begun() const;
    /// Opens the next level of the campaign, over the map. In a new game, the opening plays first.
    void play();

    bool has_offered_work_ = false;
};

/// The ways to play besides going straight on with the campaign.
class MoreToPlay : public AppMenu {
public:
    using AppMenu::AppMenu;

protected:
    Page page() override;
    void draw_behind(Canvas& canvas) override { app.draw_farm(canvas); }
};

}  // namespace coop
