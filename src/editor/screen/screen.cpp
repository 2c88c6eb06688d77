#include "editor/screen/screen.hpp"

#include <fmt/format.h>

#include "editor/panels/problems_panel.hpp"
#include "editor/viewport.hpp"
#include "files/text/unicode.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

const char* help_for(Handle::Type handle) {
    switch (handle) {
        case Handle::Corner: return "Drag to resize.";
        case Handle::Stop: return "Drag to move this stop. The right button removes it.";
        case Handle::NewStop: return "Click or drag to add a stop to the route.";
        case Handle::Grow: return "Add a row or column on this side.";
        case Handle::Shrink: break;
    }
    return "Take a row or column off this side.";
}

}  // namespace

EditorScreen::EditorScreen(ScreenStack& screens, const std::filesystem::path& path, EditorHost host)
    : Screen(screens),
      host_(std::move(host)),
      storage_(path, host_.recovery_folder, host_.levels_folder),
      editor_(storage_.on_disk().value_or(starter_level()), path.string()),
      watcher_({path}),
      unchanged_(editor_.document.bytes()),
      recovered_(storage_.recovered()),
      version_kept_(editor_.document.version()) {}

bool EditorScreen::update(double seconds, bool on_top) {
    screens.tune.reset();
    if (recovered_ && on_top) offer_recovery();
    const bool at_rest = on_top && editor_.drag().type == Drag::None && !settings_.is_typing();
    bool changed = at_rest && watcher_.poll(seconds);
    if (changed) follow_file();
    keep_recovery(seconds);
    changed |= editor_.update();
    const bool solvable = editor_.shown().playable && !editor_.document.is_behind();
    changed |= solver_.follow(solvable ? editor_.document.shown() : nullptr, seconds);
    return changed;
}

void EditorScreen::test(bool from_pointer) {
    const Snapshot& snapshot = editor_.document.snapshot();
    if (!snapshot.playable) throw Refusal("The level cannot be played until its errors are mended.");
    const Point at = viewport.holds(editor_.pointer()) ? editor_.pointer() : viewport.centre();
    std::optional<State> from;
    if (from_pointer) from = start_near(snapshot.level, editor_.view.pick(at));
    write_recovery();
    solver_.follow(nullptr, 0);  // Stops the solver, so that it does not slow the test run.
    space_held_ = false;
    host_.open_test_run(snapshot, std::move(from), editor_.trail);
}

std::vector<Control> EditorScreen::controls() {
    std::vector<Control> all = top_bar();
    if (!editor_.shown().parses()) return all;
    palette_.add_controls(all);
    settings_.add_controls(all);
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
            return fmt::format("Line {}: {}", problem.source.line, problem.message);
    }
    const Thing* thing = snapshot.thing_under(at);
    return fmt::format(
        "x {}   y {}{}", std::floor(to_pixels(at.x)), std::floor(to_pixels(at.y)),
        thing != nullptr ? fmt::format("      {}, line {}", row_of(thing->kind).name, thing->source.line) : "");
}

void EditorScreen::draw_status(Canvas& canvas, std::string help) const {
    const std::string_view state = save_failed_ ? "SAVE FAILED" : is_saved() ? "saved" : "not saved";
    const std::string file =
        fmt::format("{}  ·  {}  ·  {:.0f}%", isolated(canvas.shortened(printable(path().filename().string()), 13, 200)),
                    state, editor_.view.zoom * 100);
    const float top = viewport.bottom() + 15;
    canvas.text(file, {screen.w - 12, top}, 13,
                save_failed_ ? rgb(0xff8f7a)
                : is_saved() ? ink::straw
                             : ink::gold,
                Align::Right);
    const bool complains = settings_.is_typing() && !settings_.complaint().empty();
    if (complains) help = settings_.complaint();
    canvas.text(canvas.shortened(help, 13, screen.w - 48 - canvas.measure(file, 13)), {12, top}, 13,
                complains ? rgb(0xff8f7a) : ink::cream);
    const char* keys =
        settings_.is_typing() ? "Enter: accept      Tab: next      Esc: cancel      Leave it empty for the default"
        : !editor_.selection.empty()
            ? "Drag or arrows: move      Shift+click: select more      Ctrl+C, X, V: copy, cut, paste      Delete: "
              "remove      Esc: select nothing"
            : "Right button: erase      Middle button, Space+drag or arrows: pan      Wheel, + and -: zoom      Home: "
              "whole level      Shift+F5: play from the pointer";
    canvas.text(keys, {12, top + 20}, 12, ink::straw.faded(0.7F));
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
        draw_heading(canvas, "This file cannot be read yet", {640, 230}, 34);
        draw_paragraph(
            canvas, "Mend " + printable(path().string()) + " in a text editor. It opens here as soon as you save it.",
            {640, 270}, 800, 17, ink::straw, Align::Centre);
    }
    for (const Control& control : controls()) {
        const bool pointed =
            screens.top() == this && editor_.drag().type == Drag::None && control.rect.holds(editor_.pointer());
        control.draw(canvas, control.rect, pointed);
        if (pointed) help = printable(control.help);
    }
    if (!editor_.shown().parses()) return draw_problems(canvas, "What is wrong", editor_.shown().diagnostics);
    draw_status(canvas, std::move(help));
}

}  // namespace coop
