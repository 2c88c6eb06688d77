#include "editor/screen/screen.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/library/level_files.hpp"
#include "editor/panels/checks_panel.hpp"
#include "editor/screen/viewport.hpp"
#include "game/players.hpp"
#include "language/translate.hpp"
#include "render/palette.hpp"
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
    if (!is_arranged()) arrange();
    if (recovered_ && on_top) offer_recovery();
    const bool at_rest = on_top && editor_.drag().type == Drag::None && !settings_.is_typing();
    bool changed = at_rest && watcher_.poll(seconds);
    if (changed) follow_file();
    follow_storing();
    keep_recovery(seconds);
    changed |= editor_.update();
    const bool solvable = editor_.shown().playable && !editor_.document.is_behind();
    changed |= solver_.follow(solvable ? editor_.document.shown() : nullptr, path(), seconds);
    return changed;
}

void EditorScreen::test(bool from_pointer) {
    const Snapshot& snapshot = editor_.document.snapshot();
    if (!snapshot.playable) throw Refusal(tr("The level cannot be played until its errors are mended."));
    const Point at = editor_.viewport.holds(editor_.pointer()) ? editor_.pointer() : editor_.viewport.centre();
    std::optional<State> from;
    app.seats.provide_for(snapshot.level.least_players);
    const Level level = with_players(snapshot.level, app.seats.count());
    if (from_pointer) from = start_near(level, editor_.view.pick(at));
    write_recovery();
    solver_.follow(nullptr, {}, 0);  // Stops the solver, so that it does not slow the test run.
    space_held_ = false;
    app.open_test_run({level, snapshot.diagnostics},
                      {std::move(from), editor_.trail, [this](std::int32_t ticks) { note_win(ticks); }, *this});
}

std::vector<Button> EditorScreen::controls() {
    Layout all;
    for (Pane& pane : arrange()) all.add(std::move(pane.layout));
    return all.buttons;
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
    return "";
}

std::string EditorScreen::pointer_place() const {
    if (!editor_.shown().parses() || !editor_.viewport.holds(editor_.pointer())) return "";
    const Vec at = editor_.under_pointer();
    const Thing* thing = editor_.shown().thing_under(at);
    std::string place = fmt::format("x {}   y {}", std::floor(to_pixels(at.x)), std::floor(to_pixels(at.y)));
    if (thing == nullptr) return place;
    return fmt::format("{}      {}", place,
                       // Translators: the line of the level's file that places the thing.
                       tr("{kind}, line {line}", {{"kind", kind_label(thing->kind)}, {"line", thing->source.line}}));
}

std::string EditorScreen::file_state() const {
    // Translators: the state of the level's file.
    return save_failed_ || storing() == Storing::Failed ? tr("SAVE FAILED")
           : is_saved()                                 ? tr("saved")
                                                        : tr("not saved");
}

// Its height is the same whatever it says, so that the level does not jump.
Element EditorScreen::status_lines() const {
    const std::vector<std::string> hints =
        by_touch()
            ? std::vector{tr("Two fingers: pan, zoom, or scroll a list")}
            : std::vector{
                  tr("Right button: erase      Middle button, Space+drag or arrows: pan      Wheel, + and -: zoom      "
                     "Home: whole level      Shift+F5: play from the pointer"),
                  tr("Drag or arrows: move      Shift+click: select more      X, Y: flip      Ctrl+C, X, V: copy, cut, "
                     "paste      Delete: remove      Esc: select nothing"),
                  tr("Enter: accept      Tab: next      Esc: cancel      Leave it empty for the default"),
                  tr("Enter: accept      Shift+Enter: new line      Tab: next      Esc: cancel")};
    const std::size_t hint = by_touch()                    ? 0
                             : settings_.is_typing_lines() ? 3
                             : settings_.is_typing()       ? 2
                             : editor_.selection.empty()   ? 0
                                                           : 1;
    return Element([this, hints, hint](const Canvas& canvas, Rect across, Layout& layout) {
        const float size = canvas.size_of(TextStyle::SmallPrint), pitch = size * line_spacing;
        float tallest = 0;
        for (const std::string& each : hints) tallest = std::max(tallest, canvas.height_of(each, size, across.w - 16));
        const auto paint = [this, size, pitch, keys = hints[hint]](Canvas& on, Rect rect) {
            const std::string name = on.shortened(printable(path().filename().string()), size, rect.w / 4);
            const bool failed = save_failed_ || storing() == Storing::Failed;
            on.text(fmt::format("{}  ·  {}", isolated(name), file_state()), {rect.right() - 8, rect.y + pitch / 2},
                    size,
                    failed       ? rgb(0xff8f7a)
                    : is_saved() ? ink::straw
                                 : ink::gold,
                    Align::Right);
            on.text(pointer_place(), {rect.x + 8, rect.y + pitch / 2}, size, ink::cream);
            draw_paragraph(on, keys, rect.corner() + Point{8, pitch}, rect.w - 16, size, ink::straw.faded(0.7F),
                           Align::Left);
        };
        return drawing(pitch + tallest, paint).place(canvas, across, layout);
    });
}

// It lies over the level, away from the pointer, and is left out where it would hide most of it.
void EditorScreen::draw_tip(Canvas& canvas, const std::string& tip) const {
    const Rect inside = editor_.viewport.grown(-6);
    const float size = canvas.size_of(TextStyle::SmallPrint),
                width = std::min(inside.w, canvas.measure(tip, size) + 18);
    if (tip.empty() || inside.w < 10 * size) return;
    const float height = canvas.height_of(tip, size, width - 16) + 10;
    if (height > inside.h / 2) return;
    const bool above = editor_.viewport.holds(editor_.pointer()) && editor_.pointer().y > inside.centre().y;
    const Rect box{inside.x, above ? inside.y : inside.bottom() - height, width, height};
    canvas.fill(box, ink::outline.faded(0.92F), 8);
    draw_paragraph(canvas, tip, box.corner() + Point{8, 5}, width - 16, size, ink::cream, Align::Left);
}

void EditorScreen::draw(Canvas& canvas) {
    const std::vector<Pane> panes = arrange();
    const Rect all = canvas.area, level = editor_.viewport;
    for (const Rect side :
         {Rect{0, 0, all.w, level.y}, Rect{0, level.bottom(), all.w, all.h - level.bottom()},
          Rect{0, level.y, level.x, level.h}, Rect{level.right(), level.y, all.w - level.right(), level.h}})
        canvas.fill(side, ink::outline);
    const bool parses = editor_.shown().parses();
    parses ? draw_viewport(canvas, editor_, solution()) : canvas.fill(level, ink::outline);
    const bool points = screens.top() == this && editor_.drag().type == Drag::None;
    std::string tip = parses && level.holds(editor_.pointer()) ? pointer_help() : "";
    for (const Pane& pane : panes) {
        const Button* pointed = points ? pane.button_at(editor_.pointer()) : nullptr;
        pane.draw(canvas, pointed);
        if (pointed != nullptr) tip = pointed->help;
    }
    if (parses && screens.top() == this) draw_tip(canvas, printable(tip));
}

void EditorScreen::copy_selected(bool cutting) {
    if (std::optional<std::string> text = editor_.copy()) screens.copied = last_copy_ = std::move(*text);
    if (cutting) editor_.remove_selected();
}

void EditorScreen::note_win(std::int32_t ticks) {
    // Rounded up, so that the run itself earns the gold medal.
    par_on_offer_ = (ticks + ticks_per_tenth - 1) / ticks_per_tenth * ticks_per_tenth;
    version_won_ = editor_.document.version();
}

std::optional<BarKey> EditorScreen::par_key() {
    if (version_won_ != editor_.document.version() || par_on_offer_ == editor_.shown().level.par) return std::nullopt;
    const std::string seconds = seconds_literal(par_on_offer_);
    const auto set_par = [this, seconds] {
        const Snapshot& now = editor_.document.snapshot();
        editor_.document.apply(set_level_key(now.text, now.root, "par", seconds));
        editor_.document.end_step();
        screens.tell(tr("A gold medal now takes {seconds} s or less.", {{"seconds", seconds}}));
    };
    // Translators: a small button. Par is the time to beat for a gold medal.
    return BarKey{.name = tr("Set par"),
                  .help = tr("Make the time of your last win the time to beat for a gold medal."),
                  .choose = set_par,
                  .on = true,
                  .note = tr("{seconds} s", {{"seconds", seconds}})};
}

}  // namespace coop
