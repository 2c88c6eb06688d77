#include "app/menus/options.hpp"

#include <fmt/format.h>
#include <utility>

#include "app/sharing/backup.hpp"
#include "language/translate.hpp"
#include "language/translations.hpp"
#include "render/palette.hpp"
#include "ui/dialogs.hpp"
#include "ui/labels.hpp"

namespace coop {
namespace {

Button slider(std::string label, int& percent, int least, int most = 100, int step = 10) {
    return {std::move(label),
            {},
            [=, &percent] { percent = percent >= most ? least : std::min(most, percent + step); },
            fmt::format("{}%", percent),
            [=, &percent](int way) { percent = std::clamp(percent + step * way, least, most); }};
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
    ask(app, tr("Reset your progress?"),
        tr("The campaign starts again from its first level, and every level loses its times, goals and "
           "ghost. The coin rush loses its bests. The old files are set aside, not deleted."),
        {{tr("Keep my progress")}, {tr("Start afresh"), reset}});
}

void ask_about_progress(App& app) {
    ask(app, tr("Your progress"),
        tr("An export is one zip of your records, settings, levels and replays. To import one, open it "
           "or drop it on the game."),
        {{tr("Export progress"), [&app] { export_backup(app); }},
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

/// These mean the same everywhere, so that no binding can lock the player out.
bool is_reserved(int key) {
    return key == scan::escape || key == scan::backquote || (key >= scan::f(1) && key <= scan::f(12));
}

}  // namespace

Page OptionsScreen::page() {
    Settings& s = app.profile.settings;
    has_touch_ |= app.device == Device::Touch;
    std::vector<Button> rows{slider(tr("Music"), s.music, 0), slider(tr("Sound effects"), s.effects, 0),
                             slider(tr("Text size"), s.text_size, 100, 200, 25),
                             toggle(tr("Full screen"), s.full_screen), toggle(tr("Screen shake"), s.shake),
                             // Translators: bright flashes of the screen.
                             toggle(tr("Flashes"), s.flashes), ghost_choice(s),
                             // Translators: an assist makes the game easier.
                             slider(tr("Game speed (assist)"), s.speed, 50),
                             toggle(tr("Endless lives (assist)"), s.endless_lives),
                             toggle(tr("Open every level (assist)"), s.open_all), language_row(app),
                             // Translators: in flight, the chicken turns to where a stick or a thumb points.
                             toggle(tr("Steer by pointing"), s.point_to_steer),
                             // Translators: the gamepad shakes.
                             toggle(tr("Gamepad rumble"), s.rumble)};
    if (has_touch_) {
        rows.push_back(slider(tr("Size of touch controls"), s.touch_size, 70, 150));
        rows.push_back(toggle(tr("Mirror touch controls"), s.touch_mirrored));
    }
    rows.push_back({tr("Your progress"), {}, [this] { ask_about_progress(app); }});
    rows.push_back({tr("Keys and buttons"), {}, [this] { app.open<BindingsScreen>(); }});
    if (!app.host.can_fill_screen)
        std::erase_if(rows, [](const Button& row) { return row.label == tr("Full screen"); });
    if (app.host.can_quit) rows.push_back({tr("Quit game"), {}, [this] { app.ask_to_quit(); }});
    const auto middle = rows.begin() + (std::ssize(rows) + 1) / 2;
    const Element halves = grid({column({rows.begin(), middle}, 6), column({middle, rows.end()}, 6)}, 380, 6);
    return {.heading = tr("Options"),
            .body = at_most(1100, on_a_sign(halves)),
            .footer = tr("Times set with an assist are marked as assisted"),
            .has_back = true};
}

// Left and right belong to the values, so up and down go through both columns.
void OptionsScreen::move(Point way, const std::vector<Button>& all) {
    if (way.y == 0) return Menu::move(way, all);
    selected = (selected + (way.y > 0 ? 1 : all.size() - 1)) % all.size();
    app.sounds.push_back({Cue::Move});
}

void OptionsScreen::draw_behind(Canvas& canvas) { app.draw_farm(canvas); }

void BindingsScreen::handle(const Input& input) {
    if (!waiting_) return Menu::handle(input);
    const bool key = input.type == Input::KeyDown && !input.repeat,
               button = input.type == Input::PadDown && input.code < pad::stick_left;
    if (!key && !button && input.type != Input::PointerDown) return;
    if (key && input.code == 0) return app.tell(tr("The system does not say which key that is. Try another."));
    if (waiting_->slot != BindingSlot::Button ? key && !is_reserved(input.code) : button) {
        bind(*waiting_, input.code);
    } else if (key && is_reserved(input.code) && input.code != scan::escape) {
        app.tell(tr("That key has a job of its own."));
    }
    waiting_.reset();
}

void BindingsScreen::bind(Cell cell, int code) {
    const int old = code_in(binding_of(bindings_, cell.action), cell.slot);
    const Rebound result = rebind(bindings_, cell.action, cell.slot, code);
    if (!result.other) return;
    const std::string taken = name_of(cell.slot, code);
    const std::string other = tr(action_row(*result.other).label);
    if (result.refused) {
        app.tell(tr("{key} is all that \"{action}\" has. Give that action another first.",
                    {{"key", taken}, {"action", other}}));
    } else if (cell.slot != BindingSlot::Button && old == 0) {
        app.tell(tr("\"{action}\" no longer has {key}.", {{"action", other}, {"key", taken}}));
    } else {
        app.tell(tr("\"{action}\" now has {new} in place of {old}.",
                    {{"action", other}, {"new", name_of(cell.slot, old)}, {"old", taken}}));
    }
}

std::string BindingsScreen::label_of(Cell cell) const {
    if (waiting_ == cell) return cell.slot == BindingSlot::Button ? tr("Press a button…") : tr("Press a key…");
    return name_of(cell.slot, code_in(binding_of(bindings_, cell.action), cell.slot));
}

std::string BindingsScreen::footer() const {
    if (waiting_)
        return app.device == Device::Touch ? tr("Tap anywhere to leave it as it is") : tr("Esc: leave it as it is");
    // Rebinding never leaves an action without a key, but a settings file can.
    for (const Action action : all_actions) {
        if (lists(action) && first_key(binding_of(bindings_, action)) == 0)
            return tr("\"{action}\" has no key", {{"action", tr(action_row(action).label)}});
    }
    return tr("Arrows, Enter and Esc always work in menus");
}

std::string BindingsScreen::name_of(BindingSlot slot, int code) const {
    if (slot != BindingSlot::Button) return code == 0 ? "-" : key_label(app.host.key_name(code));
    return code < 0 ? "-" : button_label(code);
}

Page BindingsScreen::page() {
    constexpr std::array slots{BindingSlot::Key, BindingSlot::SecondKey, BindingSlot::Button};
    // Translators: the two who share a keyboard.
    const std::vector titles = is_shared_
                                   ? std::vector{tr("Left player"), tr("Right player")}
                                   : std::vector{tr_in("on the keyboard", "Key"), tr("Second key"), tr("Gamepad")};
    // With too little width for a table, each binding has a row that says what it is.
    const bool is_table = app.display.area.w >= 760 * app.display.text_scale;
    Elements rows;
    if (is_table) {
        Elements cells{space()};
        for (const std::string& title : titles) cells.push_back(paragraph(title, TextStyle::Body, ink::soft));
        rows.push_back(line(std::move(cells)));
    }
    for (const Action action : all_actions) {
        if (!lists(action)) continue;
        Elements cells{paragraph(tr(action_row(action).label), TextStyle::Label, ink::outline, Align::Left)};
        for (std::size_t n = 0; n < titles.size(); ++n) {
            const Cell cell{action, slots[n]};
            cells.emplace_back(Button{is_table ? label_of(cell) : titles[n],
                                      {},
                                      [this, cell] { waiting_ = cell; },
                                      is_table ? "" : label_of(cell)});
        }
        rows.push_back(is_table ? line(std::move(cells)) : column(std::move(cells), 6));
    }
    const auto reset = [this] { bindings_ = is_shared_ ? default_shared_keys : default_bindings; };
    rows.push_back(at_most(300, Button{tr("Reset all"), {}, reset}));
    return {.heading = is_shared_ ? tr("Keys for two") : tr("Keys and buttons"),
            .body = at_most(900, on_a_sign(column(std::move(rows)))),
            .footer = footer(),
            .has_back = true};
}

void BindingsScreen::draw_behind(Canvas& canvas) { app.draw_farm(canvas); }

}  // namespace coop
