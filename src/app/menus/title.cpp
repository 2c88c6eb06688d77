#include "app/menus/title.hpp"

#include "app/campaign/world_map.hpp"
#include "app/course_screen.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/options.hpp"
#include "app/open_editor.hpp"
#include "app/play.hpp"
#include "app/rush/rush_menu.hpp"
#include "ui/widgets.hpp"

namespace coop {

bool TitleScreen::update(double /*seconds*/, bool /*on_top*/) {
    app.tune = Tune::Map;
    return false;
}

std::vector<Button> TitleScreen::buttons() {
    const bool begun =
        std::ranges::any_of(app.profile.progress(), [](const auto& entry) { return is_campaign_id(entry.first); });
    return column({{begun ? "Continue" : "Play", {}, [this] { play(); }},
                   {"World map", {}, [this] { app.open<WorldMap>(); }},
                   {"Coin rush", {}, [this] { app.open<RushMenu>(); }},
                   {"More levels", {}, [this] { app.open<LevelSelect>(); }},
                   {"Lab", {}, [this] { open_lab(app); }},
                   {"Editor", {}, [this] { choose_level_to_edit(app); }},
                   {"Options", {}, [this] { app.open<OptionsScreen>(); }},
                   {"Quit", {}, [this] { app.close(); }}},
                  {500, 226, 280, 40}, 6);
}

void TitleScreen::play() {
    const Campaign campaign = app.campaign();
    app.open<WorldMap>();
    if (const Stop* next = stop_to_continue_at(campaign)) open_level(app, next->path);
}

void TitleScreen::draw_behind(Canvas& canvas) {
    draw_farm(canvas, 0);
    canvas.sprite({{"logo"}, {320, 18, 640, 200}});
    draw_footer(canvas, app.pad_in_use ? "D-pad: move      A: choose"
                                       : "Arrows: move      Enter: choose      F11: full screen");
}

}  // namespace coop
