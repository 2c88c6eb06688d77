// The editor's keys, pointer and top bar.
#include <fmt/format.h>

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
    // Translators: each tool's button has room for about ten letters.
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

std::vector<Control> EditorScreen::top_bar() {
    std::vector<Control> bar;
    float x = 4;
    const auto add = [&](Control button, float width) {
        button.rect = {std::exchange(x, x + width + 4), 5, width, 42};
        bar.push_back(std::move(button));
    };
    const UndoHistory& history = editor_.document.history();
    add(bar_button(tr("Close"), "Esc", tr("Leave the editor."), [this] { close(); }), 80);
    add(bar_button(
            tr("Save"), "Ctrl+S",
            storage_.is_temporary() ? tr("Keep in My levels") : tr("Save to {file}", {{"file", shown_path(path())}}),
            [this] { save(); }),
        92);
    add(bar_button(tr("Save as"), "Ctrl+Shift+S", tr("Save under My levels with a new name."),
                   [this] { ask_to_save_as(); }),
        108);
    for (const ToolRow& row : tool_rows) {
        add(bar_button(
                tr_in("a tool of the editor", row.name), {static_cast<char>(std::toupper(row.letter))}, tr(row.help),
                [this, &row] { editor_.tool = row.tool; }, editor_.tool == row.tool),
            row.tool == Tool::Rectangle ? 96 : 72);
    }
    // Translators: a small button. Things snap to a grid of this many pixels.
    add(bar_button(tr("Snap {step}", {{"step", fmt::format("{:.3g}", to_pixels(editor_.snap()))}}), "G",
                   tr("The step, in pixels, by which free things are placed, moved and resized."),
                   [this] { editor_.change_snap(); }),
        88);
    add(bar_button(
            tr("Undo"), "Ctrl+Z", "", [this] { editor_.undo(); }, false, history.can_undo()),
        74);
    add(bar_button(
            tr("Redo"), "Ctrl+Y", "", [this] { editor_.redo(); }, false, history.can_redo()),
        74);
    if (std::optional<Control> par = par_button()) add(std::move(*par), 96);
    add(bar_button(
            tr_in("try the level in the editor", "Play"), "F5", tr("Try the level. F5 or Esc comes back here."),
            [this] { test(false); }, false, editor_.shown().playable),
        screen.w - x - 4);
    return bar;
}

void EditorScreen::handle(const Input& input) {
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
    if (settings_.type(input, screens.copied)) return;
    if (drag_list(input)) return;
    switch (input.type) {
        case Input::PointerMove: return editor_.point(input.at);
        case Input::PointerDown: return press_pointer(input);
        case Input::PointerUp:
            if (input.code != dragging_button_) return;
            editor_.point(input.at);
            return editor_.release();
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
    if (editor_.drag().type != Drag::None || !settings_.accept()) return;
    editor_.point(input.at);
    dragging_button_ = input.code;
    if (viewport.holds(input.at)) {
        if (input.code == mouse::middle || space_held_) return editor_.begin_pan(input.at);
        if (input.code <= mouse::right) editor_.press(input.at, input.code == mouse::right, input.shift, input.ctrl);
        return;
    }
    editor_.document.snapshot();
    for (const Control& control : controls()) {
        if (input.code != mouse::left || !control.rect.holds(input.at)) continue;
        screens.sounds.push_back({Cue::Move});
        return control.choose();
    }
}

// The middle button, which two fingers stand for, drags a list as it drags the level.
bool EditorScreen::drag_list(const Input& input) {
    constexpr float row = 32;
    if (input.type == Input::PointerUp || input.type == Input::FocusLost) list_held_at_.reset();
    if (input.type == Input::PointerDown && input.code == mouse::middle && !viewport.holds(input.at))
        list_held_at_ = input.at;
    if (input.type != Input::PointerMove || !list_held_at_) return false;
    const int rows = static_cast<int>((list_held_at_->y - input.at.y) / row);
    scroll_lists(input.at, rows);
    list_held_at_->y -= row * static_cast<float>(rows);
    return true;
}

void EditorScreen::scroll_lists(Point at, int rows) {
    palette_.scroll(at, rows);
    settings_.scroll(at, rows);
    checks_.scroll(at, rows);
}

void EditorScreen::turn_wheel(const Input& input) {
    const int notches = input.wheel > 0 ? 1 : -1;
    scroll_lists(input.at, -notches);
    if (!viewport.holds(input.at)) return;
    input.shift ? editor_.pan({-input.wheel * pan_step, 0}) : editor_.zoom(notches, input.at);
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
    if (input.letter == '+' || input.letter == '=' || input.code == scan::page_up) editor_.zoom(1, viewport.centre());
    if (input.letter == '-' || input.code == scan::page_down) editor_.zoom(-1, viewport.centre());
    if (input.code == scan::home) editor_.show_all();
    if (input.code == scan::del || input.code == scan::backspace) editor_.remove_selected();
    if (input.code == scan::f(5)) test(input.shift);
    if (input.code == scan::escape && std::exchange(editor_.selection, {}).empty()) close();
}

}  // namespace coop
