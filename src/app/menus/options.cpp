#include "app/menus/options.hpp"

#include <fmt/format.h>
#include <utility>

#include "app/sharing/backup.hpp"
#include "language/translate.hpp"
#include "language/translations.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "ui/dialogs.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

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

constexpr float row_top = 160, row_pitch = 54;

/// These mean the same everywhere, so that no binding can lock the player out.
bool is_reserved(int key) {
    return key == scan::escape || key == scan::backquote || (key >= scan::f(1) && key <= scan::f(12));
}

}  // namespace

Page OptionsScreen::page() {
    Settings& s = app.profile.settings;
    std::vector<Button> rows{slider(tr("Music"), s.music, 0),
                             slider(tr("Sound effects"), s.effects, 0),
                             slider(tr("Text size"), s.text_size, 100, 200, 25),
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
                             {tr("Keys and buttons"), {}, [this] { app.open<BindingsScreen>(); }}};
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
    Bindings& bindings = app.profile.settings.bindings;
    const int old = code_in(binding_of(bindings, cell.action), cell.slot);
    const Rebound result = rebind(bindings, cell.action, cell.slot, code);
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
    return name_of(cell.slot, code_in(binding_of(app.profile.settings.bindings, cell.action), cell.slot));
}

std::string BindingsScreen::footer() const {
    if (waiting_) return tr("Esc: leave it as it is");
    // Rebinding never leaves an action without a key, but a settings file can.
    for (const Action action : all_actions) {
        if (first_key(binding_of(app.profile.settings.bindings, action)) == 0)
            return tr("\"{action}\" has no key", {{"action", tr(action_row(action).label)}});
    }
    return tr("Arrows, Enter and Esc always work in menus");
}

std::string BindingsScreen::name_of(BindingSlot slot, int code) const {
    if (slot != BindingSlot::Button) return code == 0 ? "-" : key_label(app.host.key_name(code));
    return code < 0 ? "-" : button_label(code);
}

std::vector<Button> BindingsScreen::buttons() {
    std::vector<Button> all;
    float y = row_top;
    for (const Action action : all_actions) {
        float x = 460;
        for (const BindingSlot slot : {BindingSlot::Key, BindingSlot::SecondKey, BindingSlot::Button}) {
            const Cell cell{action, slot};
            all.push_back({label_of(cell), {x, y, 186, 43}, [this, cell] { waiting_ = cell; }});
            x += 196;
        }
        y += row_pitch;
    }
    all.push_back({tr("Reset all"), {460, 566, 284, 46}, [this] { app.profile.settings.bindings = default_bindings; }});
    all.push_back({tr("Back"), {754, 566, 284, 46}, [this] { app.close(); }});
    return all;
}

void BindingsScreen::draw_behind(Canvas& canvas) {
    app.draw_page(canvas, tr("Keys and buttons"));
    draw_sign(canvas, {214, 96, 852, 546});
    float x = 553;
    for (const std::string& heading : {tr_in("on the keyboard", "Key"), tr("Second key"), tr("Gamepad")})
        canvas.text(heading, {std::exchange(x, x + 196), 134}, 17, ink::soft, Align::Centre);
    float y = row_top + 22;
    for (const Action action : all_actions)
        draw_fitted(canvas, tr(action_row(action).label), {242, std::exchange(y, y + row_pitch)}, 19, 210,
                    ink::outline);
    draw_footer(canvas, footer());
}

}  // namespace coop
