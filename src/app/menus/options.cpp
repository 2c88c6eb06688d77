#include "app/menus/options.hpp"

#include <fmt/format.h>

#include "app/menus/bindings.hpp"
#include "app/sharing/backup.hpp"
#include "language/translate.hpp"
#include "language/translations.hpp"
#include "ui/question.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

Button slider(std::string label, int& percent, int least) {
    return {std::move(label),
            {},
            [&percent, least] { percent = percent >= 100 ? least : std::min(100, percent + 10); },
            fmt::format("{}%", percent),
            [&percent, least](int way) { percent = std::clamp(percent + 10 * way, least, 100); }};
}

Button toggle(std::string label, bool& on) {
    return {std::move(label), {}, {}, on ? tr("On") : tr("Off"), [&on](int) { on = !on; }};
}

Button ghost_choice(Settings& settings) {
    // Translators: your own best run, or one that wins a gold medal.
    constexpr std::array names{translatable_in("the ghost to race", "Best"),
                               translatable_in("the ghost to race", "Gold"),
                               translatable_in("the ghost to race", "None")};
    const int now = !settings.ghost ? 2 : settings.gold_ghost ? 1 : 0;
    return {tr("Ghost to race"),
            {},
            {},
            tr_in("the ghost to race", names[static_cast<std::size_t>(now)]),
            [&settings, now](int way) {
                const int next = (now + way + 3) % 3;
                settings.ghost = next != 2;
                settings.gold_ghost = next == 1;
            }};
}

void ask_to_reset(App& app) {
    const auto reset = [&app] {
        if (app.profile.reset_progress())
            app.tell_when_stored(tr("Your progress is reset. Options can bring it back."));
    };
    app.open<Question>(tr("Reset your progress?"),
                       tr("The campaign starts again from its first level, and every level loses its times, goals and "
                          "ghost. The coin rush loses its bests. The old files are set aside, not deleted."),
                       std::vector<Question::Answer>{{tr("Keep my progress")}, {tr("Start afresh"), reset}});
}

void ask_about_progress(App& app) {
    app.open<Question>(tr("Your progress"),
                       tr("An export is one zip of your records, settings, levels and replays. To import one, open it "
                          "or drop it on the game."),
                       std::vector<Question::Answer>{{tr("Export progress"), [&app] { export_backup(app); }},
                                                     {tr("Bring back progress"), [&app] { offer_to_bring_back(app); }},
                                                     {tr("Reset progress"), [&app] { ask_to_reset(app); }},
                                                     {tr("Back")}});
}

/// Steps through the system's choice and then each language, which is named in its own words.
Button language_row(App& app) {
    const std::string current = current_translations()->code;
    // The command line may have overruled the setting.
    const bool automatic = app.profile.settings.language != current && app.host.system_language == current;
    const auto step = [&app, from = automatic ? "" : current](int way) {
        std::vector<std::string> choices = app.host.languages;
        choices.insert(choices.begin(), "");
        const auto at = std::ranges::find(choices, from) - choices.begin() + std::ssize(choices) + way;
        const std::string& chosen = app.profile.settings.language =
            choices[static_cast<std::size_t>(at) % choices.size()];
        app.host.load_language(chosen.empty() ? app.host.system_language : chosen);
    };
    // Translators: the language is whichever the system is set to. There is room for about ten letters.
    const std::string value = automatic ? tr_in("language", "System") : own_language_name();
    return {tr("Language"), {}, {}, value, step};
}

}  // namespace

std::vector<Button> OptionsScreen::buttons() {
    Settings& s = app.profile.settings;
    return column({slider(tr("Music"), s.music, 0),
                   slider(tr("Sound effects"), s.effects, 0),
                   toggle(tr("Full screen"), s.full_screen),
                   toggle(tr("Screen shake"), s.shake),
                   // Translators: bright flashes of the screen.
                   toggle(tr("Flashes"), s.flashes),
                   ghost_choice(s),
                   // Translators: an assist makes the game easier.
                   slider(tr("Game speed (assist)"), s.speed, 50),
                   toggle(tr("Endless lives (assist)"), s.endless_lives),
                   toggle(tr("Open every level (assist)"), s.open_all),
                   language_row(app),
                   {tr("Your progress"), {}, [this] { ask_about_progress(app); }},
                   {tr("Keys and buttons"), {}, [this] { app.open<BindingsScreen>(); }},
                   {tr("Back"), {}, [this] { app.close(); }}},
                  {340, 102, 600, 36}, 6.5F);
}

void OptionsScreen::draw_behind(Canvas& canvas) {
    app.draw_farm(canvas, 0.45F);
    draw_heading(canvas, tr("Options"), {640, 46}, 38);
    draw_sign(canvas, {316, 88, 648, 578});
    draw_keys_footer(canvas, tr("Left, right: change      Times set with an assist are marked as assisted"),
                     tr("Times set with an assist are marked as assisted"));
}

}  // namespace coop
