#include "app/menus/title.hpp"

#include "app/menus/level_select.hpp"
#include "app/menus/options.hpp"
#include "app/open_editor.hpp"
#include "app/play.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

void open_lab(App& app) {
    app.open<LevelSelect>(
        "The collision lab",
        [&app] {
            return std::vector<LevelGroup>{{"Scenes", false, levels_in(app.catalogue.shipped / "lab")}};
        },
        [&app](const std::filesystem::path& scene) { open_level(app, scene); });
}

}  // namespace

bool TitleScreen::update(double /*seconds*/, bool /*on_top*/) {
    app.tune = Tune::Map;
    return false;
}

std::vector<Button> TitleScreen::buttons() {
    const bool begun = !app.profile.progress().empty();
    return column({{begun ? "Continue" : "Play", {}, [this] { play(); }},
                   {"Levels", {}, [this] { app.open<LevelSelect>(); }},
                   {"Coin rush", {}, [this] { open_level(app, app.catalogue.shipped / "endless/coin-rush.toml"); }},
                   {"Lab", {}, [this] { open_lab(app); }},
                   {"Editor", {}, [this] { choose_level_to_edit(app); }},
                   {"Options", {}, [this] { app.open<OptionsScreen>(); }},
                   {"Quit", {}, [this] { app.close(); }}},
                  {500, 226, 280, 42}, 8);
}

void TitleScreen::play() {
    for (const std::filesystem::path& level : app.catalogue.campaign()) {
        if (shown(app.profile.record_of(app.catalogue.id_of(level))).ticks > 0) continue;
        if (open_level(app, level)) return;
    }
    app.open<LevelSelect>();
}

void TitleScreen::draw_behind(Canvas& canvas) {
    draw_farm(canvas, 0);
    canvas.sprite({{"logo"}, {320, 18, 640, 200}});
    draw_footer(canvas, app.pad_in_use ? "D-pad: move      A: choose"
                                       : "Arrows: move      Enter: choose      F11: full screen");
}

}  // namespace coop
