#include "app/menus/title.hpp"

#include <algorithm>
#include <utility>

#include "app/campaign/opening.hpp"
#include "app/campaign/world_map.hpp"
#include "app/menus/level_select.hpp"
#include "app/menus/options.hpp"
#include "app/play/play_screen.hpp"
#include "app/replays/replay_list.hpp"
#include "app/rush/rush_menu.hpp"
#include "editor/library/my_levels.hpp"
#include "lab/course/course_screen.hpp"
#include "language/translate.hpp"
#include "ui/dialogs.hpp"

namespace coop {

bool TitleScreen::update(double /*seconds*/, bool on_top) {
    app.tune = Tune::Map;
    if (on_top && !std::exchange(has_offered_work_, true)) offer_left_work(app);
    return false;
}

bool TitleScreen::has_begun() const {
    return std::ranges::any_of(app.profile.progress(), [](const auto& entry) { return is_campaign_id(entry.first); });
}

Page TitleScreen::page() {
    const auto learn = [this] {
        open_lab(app, [this](const std::filesystem::path& scene) { open_level(app, scene); });
    };
    const Element buttons =
        at_most(300, column({Button{has_begun() ? tr("Continue") : tr("Play"), {}, [this] { play(); }},
                             Button{tr("More to play"), {}, [this] { app.open<MoreToPlay>(); }},
                             Button{tr("Make levels"), {}, [this] { choose_level_to_edit(app); }},
                             // Translators: how the game finds that two things touch.
                             Button{tr("Learn collisions"), {}, learn},
                             Button{tr("Options"), {}, [this] { app.open<OptionsScreen>(); }}}));
    const Element logo = picture(3.2F, 640, [](Canvas& canvas, Rect rect) { canvas.sprite({{"logo"}, rect}); });
    const Rect area = app.display.area;
    const bool is_low = area.h < 560 && area.w > area.h;
    return {.body = is_low ? line({logo, buttons}) : column({logo, buttons}, 24),
            .footer = footer_for(app.device, tr("Arrows: move      Enter: choose      F11: full screen"),
                                 tr("D-pad: move      A: choose"))};
}

void TitleScreen::back() {
    if (app.host.can_quit)
        ask(app, tr("Quit the game?"), "", {{tr("Quit game"), [this] { app.ask_to_quit(); }}, {tr("Back")}});
}

void TitleScreen::play() {
    const Campaign campaign = app.campaign();
    app.open<WorldMap>();
    const Stop* next = stop_to_continue_at(campaign);
    if (next != nullptr && open_level(app, next->path) && !has_begun()) app.open<OpeningScreen>();
}

void TitleScreen::draw_behind(Canvas& canvas) { app.draw_farm(canvas, 0); }

Page MoreToPlay::page() {
    const auto way = [](Art icon, const std::string& name, std::string about, std::function<void()> open) {
        return card({name, {}, std::move(open)},
                    line({with_width(64, padded(8, icon_of(icon, 48))),
                          column({paragraph(name, TextStyle::Title, ink::outline, Align::Left),
                                  paragraph(std::move(about), TextStyle::Note, ink::outline, Align::Left)},
                                 0)}));
    };
    const Elements ways{
        way({"exit-open"}, tr("World map"), tr("Choose any level of the journey home."),
            [this] { app.open<WorldMap>(); }),
        // Translators: the mode in which one takes as many coins as one can.
        way({"coin", 0}, tr("Coin rush"), tr("Take as many coins as you can."), [this] { app.open<RushMenu>(); }),
        way({"star"}, tr("More levels"), tr("Playgrounds, packs and your own levels."),
            [this] { app.open<LevelSelect>(); }),
        way({"clock"}, tr("Replays"), tr("Watch or race a saved run."), [this] { app.open<ReplayList>(); })};
    return {.heading = tr("More to play"), .body = at_most(860, grid(ways, 340)), .has_back = true};
}

}  // namespace coop
