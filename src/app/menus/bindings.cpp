#include "app/menus/bindings.hpp"

#include <fmt/format.h>

#include <utility>

#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr Names<7> action_labels{"Left",    "Right", "Up, jump, thrust", "Down, drop, brake", "Jump, throw",
                                 "Restart", "Pause"};
constexpr Names<15> button_names{"A",     "B",        "X",          "Y",           "Back",
                                 "Guide", "Start",    "Left stick", "Right stick", "LB",
                                 "RB",    "D-pad up", "D-pad down", "D-pad left",  "D-pad right"};

constexpr float row_top = 160, row_pitch = 54;

/// These mean the same everywhere, so that no binding can lock the player out.
bool is_reserved(int key) {
    return key == scan::escape || key == scan::backquote || (key >= scan::f(1) && key <= scan::f(12));
}

}  // namespace

void BindingsScreen::handle(const Input& input) {
    if (!waiting_) return Menu::handle(input);
    const bool key = input.type == Input::KeyDown && !input.repeat,
               button = input.type == Input::PadDown && input.code < pad::stick_left;
    if (!key && !button && input.type != Input::PointerDown) return;
    if (waiting_->index < 2 ? key && !is_reserved(input.code) : button) {
        rebind(app.profile.settings.bindings, waiting_->action, waiting_->index, input.code);
    } else if (key && is_reserved(input.code) && input.code != scan::escape) {
        app.tell("That key has a job of its own.");
    }
    waiting_.reset();
}

std::string BindingsScreen::label_of(Slot slot) const {
    if (waiting_ == slot) return slot.index < 2 ? "Press a key…" : "Press a button…";
    const Binding& binding = app.profile.settings.bindings[static_cast<std::size_t>(slot.action)];
    if (slot.index < 2) return binding.keys[slot.index] == 0 ? "-" : app.host.key_name(binding.keys[slot.index]);
    if (binding.button < 0) return "-";
    return binding.button < std::ssize(button_names)
               ? std::string(button_names[static_cast<std::size_t>(binding.button)])
               : fmt::format("Button {}", binding.button);
}

std::vector<Button> BindingsScreen::buttons() {
    std::vector<Button> all;
    for (std::size_t action = 0; action < action_labels.size(); ++action) {
        for (std::size_t index = 0; index < 3; ++index) {
            const Slot slot{static_cast<Action>(action), index};
            const Rect rect{460 + 196 * static_cast<float>(index), row_top + row_pitch * static_cast<float>(action),
                            186, 43};
            all.push_back({label_of(slot), rect, [this, slot] { waiting_ = slot; }});
        }
    }
    all.push_back({"Reset all", {460, 566, 284, 46}, [this] { app.profile.settings.bindings = default_bindings; }});
    all.push_back({"Back", {754, 566, 284, 46}, [this] { app.close(); }});
    return all;
}

void BindingsScreen::draw_behind(Canvas& canvas) {
    draw_farm(canvas, 0.45F);
    draw_heading(canvas, "Keys and buttons", {640, 46}, 38);
    draw_sign(canvas, {214, 96, 852, 546});
    float x = 553;
    for (const char* heading : {"Key", "Second key", "Gamepad"})
        canvas.text(heading, {std::exchange(x, x + 196), 134}, 17, ink::soft, Align::Centre);
    float y = row_top + 22;
    for (const std::string_view label : action_labels)
        canvas.text(std::string(label), {242, std::exchange(y, y + row_pitch)}, 19, ink::outline);
    draw_footer(canvas, waiting_ ? "Esc: leave it as it is" : "Arrows, Enter and Esc always work in menus");
}

}  // namespace coop
