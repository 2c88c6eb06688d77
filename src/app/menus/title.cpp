#include "app/menus/title.hpp"

#include <utility>

#include "app/campaign/world_map.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/options.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/rush/rush_menu.hpp"
#include "editor/library/my_levels.hpp"
#include "lab/course/course_screen.hpp"
#include "language/translate.hpp"
#include "ui/widgets.hpp"

namespace coop {

bool TitleScreen::update(double /*seconds*/, bool on_top) {
    app.tune = Tune::Map;
    if (on_top && !std::exchange(has_offered_work_, true)) offer_left_work(app);
    return false;
}

std::vector<Button> TitleScreen::buttons() {
    const bool begun =
        std::ranges::any_of(app.profile.progress(), [](const auto& entry) { return is_campaign_id(entry.first); });
    std::vector<Button> rows{
        {begun ? tr("Continue") : tr("Play"), {}, [this] { play(); }},
        {tr("World map"), {}, [this] { app.open<WorldMap>(); }},
        // Translators: the mode in which one takes as many coins as one can.
        {tr("Coin rush"), {}, [this] { app.open<RushMenu>(); }},
        {tr("More levels"), {}, [this] { app.open<LevelSelect>(); }},
        {tr("Replays"), {}, [this] { app.open<ReplayList>(); }},
        // Translators: where one learns how collisions work.
        {tr("Lab"),
         {},
         [this] { open_lab(app, [this](const std::filesystem::path& scene) { open_level(app, scene); }); }},
        {tr("Editor"), {}, [this] { choose_level_to_edit(app); }},
        {tr("Options"), {}, [this] { app.open<OptionsScreen>(); }}};
    if (app.host.can_quit) rows.push_back({tr("Quit"), {}, [this] { app.close(); }});
    return old_column(std::move(rows), {500, 226, 280, 40}, 6);
}

void TitleScreen::play() {
    const Campaign campaign = app.campaign();
    app.open<WorldMap>();
    if (const Stop* next = stop_to_continue_at(campaign)) open_level(app, next->path);
}

void TitleScreen::draw_behind(Canvas& canvas) {
    app.draw_farm(canvas, 0);
    canvas.sprite({{"logo"}, {320, 18, 640, 200}});
    draw_keys_footer(canvas, app.pad_in_use ? tr("D-pad: move      A: choose")
                                            : tr("Arrows: move      Enter: choose      F11: full screen"));
}

}  // namespace coop
