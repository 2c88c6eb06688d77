#include "editor/screen/screen.hpp"

#include <fmt/format.h>
#include <utility>

#include "editor/library/level_files.hpp"
#include "editor/panels/checks_panel.hpp"
#include "editor/screen/viewport.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "text/unicode.hpp"
#include "ui/labels.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

std::string help_for(Handle::Type handle) {
    switch (handle) {
        case Handle::Corner: return tr("Drag to resize.");
        case Handle::Stop: return tr("Drag to move this stop. The right button removes it.");
        case Handle::NewStop: return tr("Click or drag to add a stop to the route.");
        case Handle::Grow: return tr("Add a row or column on this side.");
        case Handle::Shrink: break;
    }
    return tr("Take a row or column off this side.");
}

constexpr std::int32_t ticks_per_tenth = ticks_per_second / 10;

std::string seconds_literal(std::int32_t ticks) {
    const std::int32_t tenths = ticks / ticks_per_tenth;
    return number_literal(tenths / 10.0);
}

}  // namespace

EditorScreen::EditorScreen(Workshop& app, const std::filesystem::path& path, bool recovers)
    : Within(app),
      opened_as_(path),
      storage_(path, app.recovery_folder(), app.profile.levels_folder(), app.is_held(path)),
      editor_(storage_.on_disk().value_or(starter_level()), path.string()),
      watcher_({path}),
      unchanged_(editor_.document.bytes()),
      recovered_(recovers ? storage_.recover() : std::nullopt),
      version_kept_(version()) {
    editor_.document.background = app.background;
}

std::optional<Subject> EditorScreen::subject() {
    return Subject{.screen = this,
                   .path = path(),
                   .text = [this] { return FileContent{.bytes = work()}; },
                   .version = fmt::format("{} {}", version(), editor_.document.is_behind()),
                   .diagnostics = wants_text() ? nullptr : &editor_.shown().diagnostics,
                   .take_text = [this](std::string bytes) { take_text(std::move(bytes)); },
                   .save = [this] { save(); }};
}

bool EditorScreen::update(double seconds, bool on_top) {
    screens.tune.reset();
    if (recovered_ && on_top) offer_recovery();
    const bool at_rest = on_top && editor_.drag().type == Drag::None && !settings_.is_typing();
    bool changed = at_rest && watcher_.poll(seconds);
    if (changed) follow_file();
    follow_storing();
    keep_recovery(seconds);
    changed |= editor_.update();
    const bool solvable = editor_.shown().playable && !editor_.document.is_behind();
    changed |= solver_.follow(solvable ? editor_.document.shown() : nullptr, seconds);
    return changed;
}

void EditorScreen::test(bool from_pointer) {
    const Snapshot& snapshot = editor_.document.snapshot();
    if (!snapshot.playable) throw Refusal(tr("The level cannot be played until its errors are mended."));
    const Point at = viewport.holds(editor_.pointer()) ? editor_.pointer() : viewport.centre();
    std::optional<State> from;
    if (from_pointer) from = start_near(snapshot.level, editor_.view.pick(at));
    write_recovery();
    solver_.follow(nullptr, 0);  // Stops the solver, so that it does not slow the test run.
    space_held_ = false;
    app.open_test_run({snapshot.level, snapshot.diagnostics},
                      {std::move(from), editor_.trail, [this](std::int32_t ticks) { note_win(ticks); }, *this});
}

std::vector<Control> EditorScreen::controls() {
    std::vector<Control> all = top_bar();
    if (!editor_.shown().parses()) return all;
    palette_.add_controls(all);
    settings_.add_controls(all);
    add_block_buttons(all);
    checks_.add_controls(all);
    return all;
}

std::string EditorScreen::pointer_help() const {
    const std::vector<Handle> handles = editor_.handles();
    if (const Handle* handle = editor_.handle_under_pointer(handles)) return help_for(handle->type);
    const Snapshot& snapshot = editor_.shown();
    const Vec at = editor_.under_pointer();
    for (const Diagnostic& problem : snapshot.diagnostics) {
        const std::optional<Box> box = place_of(snapshot, problem);
        if (box && overlaps(*box, unit_box(at)))
            return tr("Line {line}: {message}", {{"line", problem.source.line}, {"message", problem.message}});
    }
    const Thing* thing = snapshot.thing_under(at);
    std::string place = fmt::format("x {}   y {}", std::floor(to_pixels(at.x)), std::floor(to_pixels(at.y)));
    if (thing == nullptr) return place;
    return fmt::format("{}      {}", place,
                       // Translators: the line of the level's file that places the thing.
                       tr("{kind}, line {line}", {{"kind", kind_label(thing->kind)}, {"line", thing->source.line}}));
}

void EditorScreen::draw_status(Canvas& canvas, std::string help) const {
    const bool failed = save_failed_ || storing() == Storing::Failed;
    // Translators: the state of the level's file.
    const std::string state = failed ? tr("SAVE FAILED") : is_saved() ? tr("saved") : tr("not saved");
    const std::string file =
        fmt::format("{}  ·  {}  ·  {:.0f}%", isolated(canvas.shortened(printable(path().filename().string()), 13, 200)),
                    state, editor_.view.zoom * 100);
    const float top = viewport.bottom() + 15;
    canvas.text(file, {screen.w - 12, top}, 13,
                failed       ? rgb(0xff8f7a)
                : is_saved() ? ink::straw
                             : ink::gold,
                Align::Right);
    const bool complains = settings_.is_typing() && !settings_.complaint().empty();
    if (complains) help = settings_.complaint();
    const float room = screen.w - 48 - canvas.measure(file, 13);
    draw_fitted(canvas, help, {12, top}, 13, room, complains ? rgb(0xff8f7a) : ink::cream);
    const std::string keys =
        has_touch_words()             ? tr("Two fingers: pan, zoom, or scroll a list")
        : settings_.is_typing_lines() ? tr("Enter: accept      Shift+Enter: new line      Tab: next      Esc: cancel")
        : settings_.is_typing()
            ? tr("Enter: accept      Tab: next      Esc: cancel      Leave it empty for the default")
        : !editor_.selection.empty()
            ? tr("Drag or arrows: move      Shift+click: select more      X, Y: flip      Ctrl+C, X, V: copy, cut, "
                 "paste      Delete: remove      Esc: select nothing")
            : tr("Right button: erase      Middle button, Space+drag or arrows: pan      Wheel, + and -: zoom      "
                 "Home: "
                 "whole level      Shift+F5: play from the pointer");
    draw_fitted(canvas, keys, {12, top + 20}, 12, screen.w - 24, ink::straw.faded(0.7F));
}

void EditorScreen::draw(Canvas& canvas) {
    for (const Rect side :
         {Rect{0, 0, screen.w, viewport.y}, Rect{0, viewport.bottom(), screen.w, screen.h - viewport.bottom()},
          Rect{0, viewport.y, viewport.x, viewport.h},
          Rect{viewport.right(), viewport.y, screen.w - viewport.right(), viewport.h}})
        canvas.fill(side, ink::outline);
    std::string help;
    if (editor_.shown().parses()) {
        draw_viewport(canvas, editor_, solution());
        palette_.draw(canvas);
        settings_.draw(canvas);
        checks_.draw(canvas, solution());
        if (viewport.holds(editor_.pointer())) help = pointer_help();
    } else {
        canvas.fill(viewport, ink::outline);
        draw_heading(canvas, tr("This file cannot be read yet"), {640, 230}, 34);
        draw_paragraph(canvas,
                       has_browser_words() ? tr("Press Level text, and mend it there.")
                                           : tr("Mend {file} in a text editor. It opens here as soon as you save it.",
                                                {{"file", printable(path().string())}}),
                       {640, 270}, 800, 17, ink::straw, Align::Centre);
    }
    for (const Control& control : controls()) {
        const bool pointed =
            screens.top() == this && editor_.drag().type == Drag::None && control.rect.holds(editor_.pointer());
        control.draw(canvas, control.rect, pointed);
        if (pointed) help = printable(control.help);
    }
    if (!editor_.shown().parses()) return draw_problems(canvas, tr("What is wrong"), editor_.shown().diagnostics);
    draw_status(canvas, std::move(help));
}

void EditorScreen::copy_selected(bool cutting) {
    if (std::optional<std::string> text = editor_.copy()) screens.copied = std::move(text);
    if (cutting) editor_.remove_selected();
}

void EditorScreen::add_block_buttons(std::vector<Control>& controls) {
    if (!settings_.shows_block()) return;
    float y = settings_card.y + 72;
    const auto add = [&](Control button) {
        button.rect = {settings_card.x + 10, std::exchange(y, y + 46), settings_card.w - 20, 42};
        controls.push_back(std::move(button));
    };
    const std::string flips = tr("Mirror the selection. Facings, routes and velocities turn with it.");
    const std::string copies =
        tr("The clipboard gets the selection as level text. Ctrl+V pastes it at the pointer, in any level.");
    add(bar_button(tr("Flip left to right"), "X", flips, [this] { editor_.flip_selected(Axis::X); }));
    add(bar_button(tr("Flip top to bottom"), "Y", flips, [this] { editor_.flip_selected(Axis::Y); }));
    add(bar_button(tr_in("to the clipboard", "Copy"), "Ctrl+C", copies, [this] { copy_selected(false); }));
    add(bar_button(tr_in("to the clipboard", "Cut"), "Ctrl+X", copies, [this] { copy_selected(true); }));
    add(bar_button(tr_in("what is selected in the editor", "Delete"), "Delete", "",
                   [this] { editor_.remove_selected(); }));
}

void EditorScreen::note_win(std::int32_t ticks) {
    // Rounded up, so that the run itself earns the gold medal.
    par_on_offer_ = (ticks + ticks_per_tenth - 1) / ticks_per_tenth * ticks_per_tenth;
    version_won_ = editor_.document.version();
}

std::optional<Control> EditorScreen::par_button() {
    if (version_won_ != editor_.document.version() || par_on_offer_ == editor_.shown().level.par) return std::nullopt;
    const std::string seconds = seconds_literal(par_on_offer_);
    const auto set_par = [this, seconds] {
        const Snapshot& now = editor_.document.snapshot();
        editor_.document.apply(set_level_key(now.text, now.root, "par", seconds));
        editor_.document.end_step();
        screens.tell(tr("A gold medal now takes {seconds} s or less.", {{"seconds", seconds}}));
    };
    // Translators: a small button. Par is the time to beat for a gold medal.
    return bar_button(tr("Set par"), tr("{seconds} s", {{"seconds", seconds}}),
                      tr("Make the time of your last win the time to beat for a gold medal."), set_par, true);
}

}  // namespace coop
