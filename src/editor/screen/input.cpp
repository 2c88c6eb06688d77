// The editor's keys and pointer, and what its buttons do.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "editor/screen/screen.hpp"
#include "language/translate.hpp"

namespace coop {
namespace {

struct ToolRow {
    Tool tool;
    std::string_view name;
    char letter;
    std::string_view help;
};

constexpr auto tool_rows = std::to_array<ToolRow>({
    {Tool::Paint, translatable_in("a tool of the editor", "Paint"), 'b', translatable("Drag to paint tiles.")},
    {Tool::Erase, translatable_in("a tool of the editor", "Erase"), 'e',
     translatable("Drag to rub out tiles and free things.")},
    {Tool::Rectangle, translatable_in("a tool of the editor", "Rectangle"), 'r',
     translatable("Drag out a block of tiles. The right button clears one.")},
    {Tool::Fill, translatable_in("a tool of the editor", "Fill"), 'f',
     translatable("Click to fill an area of like tiles. The right button clears it.")},
    // Translators: an eyedropper.
    {Tool::Pick, translatable_in("a tool of the editor", "Pick"), 'i', translatable("Click a tile to paint with it.")},
    // Translators: a verb.
    {Tool::Place, translatable_in("a tool of the editor", "Place"), 't',
     translatable("Click to place a free thing, which can go anywhere and be any size.")},
    {Tool::Select, translatable_in("a tool of the editor", "Select"), 'v',
     translatable("Click a thing to move it or change it, or drag a box round tiles and things. With Shift, the box "
                  "can start on a tile.")},
    // Translators: a verb, to move the view.
    {Tool::Pan, translatable_in("a tool of the editor", "Pan"), 'p', translatable("Drag to move the view.")},
});

constexpr float pan_step = 64;

std::optional<Facing> arrow_of(int key) {
    switch (key) {
        case scan::up: return Up;
        case scan::right: return Right;
        case scan::down: return Down;
        case scan::left: return Left;
        default: return std::nullopt;
    }
}

}  // namespace

BarKey EditorScreen::tool_key(Tool tool) {
    const ToolRow& row = *std::ranges::find(tool_rows, tool, &ToolRow::tool);
    return {tr_in("a tool of the editor", row.name), std::string(1, static_cast<char>(std::toupper(row.letter))),
            tr(row.help), [this, tool] { editor_.tool = tool; }, editor_.tool == tool};
}

std::vector<BarKey> EditorScreen::tool_keys() {
    std::vector<BarKey> keys;
    keys.reserve(tool_rows.size() + 1);
    for (const ToolRow& row : tool_rows) keys.push_back(tool_key(row.tool));
    // Translators: a small button. Things snap to a grid of this many pixels.
    keys.push_back({tr("Snap {step}", {{"step", fmt::format("{:.3g}", to_pixels(editor_.snap()))}}), "G",
                    tr("The step, in pixels, by which free things are placed, moved and resized."),
                    [this] { editor_.change_snap(); }});
    return keys;
}

std::vector<BarKey> EditorScreen::file_keys() {
    return {{tr("Close"), "Esc", tr("Leave the editor."), [this] { close(); }},
            {tr("Save"), "Ctrl+S",
             storage_.is_temporary() ? tr("Keep in My levels") : tr("Save to {file}", {{"file", shown_path(path())}}),
             [this] { save(); }},
            {tr("Save as"), "Ctrl+Shift+S", tr("Save under My levels with a new name."), [this] { ask_to_save_as(); }},
            {tr("Copy link"), "Ctrl+K", tr("The link holds the whole level, to send to a friend."),
             [this] { app.copy_shown_link(); }}};
}

BarKey EditorScreen::undo_key() {
    return {tr("Undo"), "Ctrl+Z", "", [this] { editor_.undo(); }, false, editor_.document.history().can_undo()};
}

BarKey EditorScreen::redo_key() {
    return {tr("Redo"), "Ctrl+Y", "", [this] { editor_.redo(); }, false, editor_.document.history().can_redo()};
}

std::vector<BarKey> EditorScreen::play_keys() {
    std::vector<BarKey> keys;
    if (std::optional<BarKey> par = par_key()) keys.push_back(std::move(*par));
    keys.push_back({tr_in("try the level in the editor", "Play"), "F5",
                    by_touch() ? "" : tr("Try the level. F5 or Esc comes back here."), [this] { test(false); }, false,
                    editor_.shown().playable});
    return keys;
}

std::vector<BarKey> EditorScreen::view_keys() {
    const auto key = [](const std::string& name, std::string face, std::function<void()> choose) {
        return BarKey{.name = name, .help = name, .choose = std::move(choose), .face = std::move(face)};
    };
    return {key(tr("Zoom out"), "−", [this] { editor_.zoom(-1, editor_.viewport.centre()); }),
            key(tr("Show the whole level"), fmt::format("{:.0f}%", editor_.view.zoom * 100),
                [this] { editor_.show_all(); }),
            key(tr("Zoom in"), "+", [this] { editor_.zoom(1, editor_.viewport.centre()); })};
}

std::vector<BarKey> EditorScreen::selection_keys() {
    std::vector<BarKey> keys;
    const std::string flips = tr("Mirror the selection. Facings, routes and velocities turn with it.");
    const std::string copies =
        tr("The clipboard gets the selection as level text. Ctrl+V pastes it at the pointer, in any level.");
    if (!editor_.selection.empty()) {
        keys = {
            {tr("Flip left to right"), "X", flips, [this] { editor_.flip_selected(Axis::X); }},
            {tr("Flip top to bottom"), "Y", flips, [this] { editor_.flip_selected(Axis::Y); }},
            {tr_in("to the clipboard", "Copy"), "Ctrl+C", copies, [this] { copy_selected(false); }},
            {tr_in("to the clipboard", "Cut"), "Ctrl+X", copies, [this] { copy_selected(true); }},
            {tr_in("what is selected in the editor", "Delete"), "Delete", "", [this] { editor_.remove_selected(); }}};
    }
    if (!last_copy_.empty())
        keys.push_back({tr_in("from the clipboard", "Paste"), "Ctrl+V", "", [this] { editor_.paste(last_copy_); }});
    return keys;
}

void EditorScreen::handle(const Input& input) {
    if (!is_arranged()) arrange();
    try {
        dispatch(input);
    } catch (const Refusal& refusal) {
        editor_.cancel();
        screens.tell(refusal.what());
    }
    // The panel shows what is selected, so wait for the snapshot to catch up with the text.
    if (!editor_.selection.empty()) editor_.document.snapshot();
    settings_.follow_selection();
}

void EditorScreen::dispatch(const Input& input) {
    if (input.code == scan::space && (input.type == Input::KeyDown || input.type == Input::KeyUp))
        space_held_ = input.type == Input::KeyDown;
    if (input.type != Input::PointerDown && settings_.type(input, screens.copied)) return;
    if (input.type != Input::PointerDown && editor_.drag().type == Drag::None && scroll_panel(input))
        return pressed_at_.reset();
    switch (input.type) {
        case Input::PointerMove: return editor_.point(input.at);
        case Input::PointerDown: return press_pointer(input);
        case Input::PointerUp: return release_pointer(input);
        case Input::Wheel: return turn_wheel(input);
        case Input::FocusLost: space_held_ = false; return editor_.release();
        case Input::Pasted:
            if (editor_.drag().type == Drag::None) editor_.paste(input.text);
            return;
        case Input::PadDown:
            if (input.code == pad::b && editor_.drag().type == Drag::None && settings_.accept()) close();
            return;
        case Input::KeyDown:
            if (editor_.drag().type == Drag::None)
                return settings_.is_typing() ? press_while_typing(input)
                       : input.ctrl          ? press_with_ctrl(input)
                                             : press_key(input);
            if (input.code == scan::escape) editor_.cancel();
            return;
        default: return;
    }
}

void EditorScreen::press_pointer(const Input& input) {
    if (editor_.drag().type != Drag::None) return;
    const std::vector<Pane> panes = arrange();
    editor_.point(input.at);
    dragging_button_ = input.code;
    pressed_at_.reset();
    if (editor_.viewport.holds(input.at) && editor_.shown().parses()) {
        if (!settings_.accept()) return;
        if (input.code == mouse::middle || space_held_) return editor_.begin_pan(input.at);
        if (input.code <= mouse::right) editor_.press(input.at, input.code == mouse::right, input.shift, input.ctrl);
        return;
    }
    for (const Pane& pane : panes) {
        const Button* button = pane.scroller == &settings_.scroller ? pane.button_at(input.at) : nullptr;
        if (button != nullptr && button->label == settings_.typed_name())
            return void(settings_.type(input, screens.copied));
    }
    scroll_panel(input);
    if (input.code == mouse::left) pressed_at_ = input.at;
}

// A button is chosen as the pointer leaves it, so that a drag which begins on one only scrolls.
void EditorScreen::release_pointer(const Input& input) {
    if (input.code != dragging_button_) return;
    editor_.point(input.at);
    editor_.release();
    const std::optional<Point> from = std::exchange(pressed_at_, std::nullopt);
    if (!from) return;
    std::vector<Pane> panes = arrange();
    const auto pane = std::ranges::find_if(panes, [&](const Pane& each) { return each.button_at(*from) != nullptr; });
    if (pane == panes.end()) return void(settings_.accept());
    if (pane->button_at(*from) != pane->button_at(input.at)) return;
    const std::string name = pane->button_at(*from)->label;
    const auto index = static_cast<std::size_t>(pane - panes.begin());
    if (name != tr("Cancel") && !settings_.accept()) return;

    // What was being typed may have changed the level, and so the button.
    editor_.document.snapshot();
    panes = arrange();
    if (index >= panes.size()) return;
    const std::vector<Button>& buttons = panes[index].layout.buttons;
    const auto button = std::ranges::find(buttons, name, &Button::label);
    if (button == buttons.end()) return;
    screens.sounds.push_back({Cue::Move});
    button->choose();
    arrange();  // It may have opened or shut a drawer.
}

bool EditorScreen::scroll_panel(Input input) {
    if (open_scrollers_.empty()) return false;
    if (input.is_key()) {
        // Keys scroll the panel under the pointer, or else the main one.
        const auto under = std::ranges::find_if(
            open_scrollers_, [this](const Scroller* each) { return each->sight().holds(editor_.pointer()); });
        return (under != open_scrollers_.end() ? *under : open_scrollers_.front())->handle(input);
    }
    // The middle button, which two fingers stand for, drags a panel too.
    if (input.code == mouse::middle) input.code = mouse::left;
    bool scrolled = false;
    for (Scroller* scroller : open_scrollers_) scrolled |= scroller->handle(input);
    return scrolled;
}

void EditorScreen::turn_wheel(const Input& input) {
    if (!editor_.viewport.holds(input.at)) return;
    input.shift ? editor_.pan({-input.wheel * pan_step, 0}) : editor_.zoom(input.wheel > 0 ? 1 : -1, input.at);
}

void EditorScreen::press_while_typing(const Input& input) {
    if (input.code == scan::escape) settings_.stop_typing();
    if (input.code == scan::enter || input.code == scan::keypad_enter) settings_.accept();
    if (input.code == scan::tab) settings_.type_next();
    if (input.ctrl && input.letter == 's' && settings_.accept()) input.shift ? ask_to_save_as() : void(save());
}

void EditorScreen::press_with_ctrl(const Input& input) {
    if (input.letter == 'z') input.shift ? editor_.redo() : editor_.undo();
    if (input.letter == 'y') editor_.redo();
    if (input.repeat) return;
    if (input.letter == 's') input.shift ? ask_to_save_as() : void(save());
    if (input.letter == 'a') editor_.select_all();
    if (input.letter == 'c' || input.letter == 'x') copy_selected(input.letter == 'x');
}

void EditorScreen::press_key(const Input& input) {
    if (const std::optional<Facing> way = arrow_of(input.code)) {
        if (!editor_.selection.empty()) return editor_.nudge(*way);
        const float distance = static_cast<float>(sign_of(*way)) * pan_step;
        return editor_.pan(axis_of(*way) == Axis::X ? Point{distance, 0} : Point{0, distance});
    }
    if (input.repeat || input.alt) return;
    if (const auto row = std::ranges::find(tool_rows, input.letter, &ToolRow::letter); row != tool_rows.end())
        editor_.tool = row->tool;
    if (input.letter == 'h') editor_.shows_paths = !editor_.shows_paths;
    if (input.letter == 'x' || input.letter == 'y') editor_.flip_selected(input.letter == 'x' ? Axis::X : Axis::Y);
    if (input.letter == 'g') editor_.change_snap();
    if (input.letter == '+' || input.letter == '=') editor_.zoom(1, editor_.viewport.centre());
    if (input.letter == '-') editor_.zoom(-1, editor_.viewport.centre());
    if (input.code == scan::home) editor_.show_all();
    if (input.code == scan::del || input.code == scan::backspace) editor_.remove_selected();
    if (input.code == scan::f(5)) test(input.shift);
    if (input.code == scan::escape && std::exchange(drawer_, Drawer::None) == Drawer::None &&
        std::exchange(editor_.selection, {}).empty())
        close();
}

}  // namespace coop
