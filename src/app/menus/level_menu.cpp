#include "app/menus/level_menu.hpp"

#include <utility>

#include "app/library/my_levels.hpp"
#include "app/menus/ending.hpp"
#include "app/play.hpp"
#include "app/replays/replay_screen.hpp"
#include "app/replays/saved_replays.hpp"
#include "app/test_run.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

bool is_test_run(const PlayScreen& play) { return dynamic_cast<const TestRunScreen*>(&play) != nullptr; }

}  // namespace

LevelMenu::LevelMenu(App& app, PlayScreen& play) : AppMenu(app), play_(play), can_keep_(can_keep_level(app, play)) {}

bool LevelMenu::asks_for(Action action, const Input& input) const {
    constexpr std::array menu_buttons{pad::a, pad::b};
    constexpr std::array menu_keys{scan::enter, scan::keypad_enter, scan::left, scan::right, scan::up, scan::down};
    const bool works_the_menu = input.type == Input::PadDown ? std::ranges::count(menu_buttons, input.code) > 0
                                                             : std::ranges::count(menu_keys, input.code) > 0;
    return input.is_press() && !works_the_menu && action_of(input, app.profile.settings.bindings) == action;
}

void LevelMenu::restart() {
    app.close();
    play_.restart();
}

Button LevelMenu::leave_button() {
    return {is_test_run(play_) ? tr("Back to the editor") : tr("Leave level"), {}, [this] { play_.give_up(1); }};
}

bool LevelMenu::asks_for_editor(const Input& input) const {
    return is_test_run(play_) && (input.is_press(scan::f(5)) || input.is_press(scan::f(2)));
}

std::vector<Button> LevelMenu::column_with_replay(std::vector<Button> buttons, Rect first, float gap) {
    if (can_keep_) buttons.push_back({tr("Keep in My levels"), {}, [this] { keep_shown_level(app); }});
    const Timeline& run = play_.timeline();
    if (run.now().tick == run.first().tick) return column(std::move(buttons), first, gap);
    // Translators: the run that has just been played. The button is half as wide as the others.
    buttons.push_back({tr("Watch run"), {}, [this] { app.open<ReplayScreen>(play_.replay()); }});
    buttons = column(std::move(buttons), first, gap);
    Rect& watch = buttons.back().rect;
    watch.w = (first.w - gap) / 2;
    const Rect save{watch.right() + gap, watch.y, watch.w, watch.h};
    buttons.push_back({tr("Save run"), save, [this] { save_to_replays(app, play_.replay()); }});
    return buttons;
}

void LevelMenu::skip() {
    app.profile.reread();
    const Campaign campaign = app.campaign();
    if (const Stop* stop = find_stop(campaign, app.catalogue.id_of(play_.path()))) {
        app.profile.note(stop->id, {.level = stop->fingerprint, .skipped = true});
    }
    go_on_in_campaign();
}

void LevelMenu::go_on_in_campaign() {
    const Campaign campaign = app.campaign();
    const Stop* next = stop_after(campaign, app.catalogue.id_of(play_.path()));
    play_.give_up(1);
    if (next == nullptr) return app.open<EndingScreen>();
    if (next->path.parent_path().filename() == std::filesystem::path(app.map_focus).parent_path())
        open_level(app, next->path);
    app.map_focus = next->id;
}

}  // namespace coop
