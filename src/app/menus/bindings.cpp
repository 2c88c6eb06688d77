#include "app/menus/bindings.hpp"

#include <fmt/format.h>

#include <utility>

#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

/// As SDL numbers them.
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
    if (waiting_->slot != BindingSlot::Button ? key && !is_reserved(input.code) : button) {
        rebind(app.profile.settings.bindings, waiting_->action, waiting_->slot, input.code);
    } else if (key && is_reserved(input.code) && input.code != scan::escape) {
        app.tell("That key has a job of its own.");
    }
    waiting_.reset();
}

std::string BindingsScreen::label_of(Cell cell) const {
    const bool is_key = cell.slot != BindingSlot::Button;
    if (waiting_ == cell) return is_key ? "Press a key…" : "Press a button…";
    const int code = code_in(binding_of(app.profile.settings.bindings, cell.action), cell.slot);
    if (is_key) return code == 0 ? "-" : app.host.key_name(code);
    if (code < 0) return "-";
    return code < std::ssize(button_names) ? std::string(button_names[static_cast<std::size_t>(code)])
                                           : fmt::format("Button {}", code);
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
    for (const Action action : all_actions)
        canvas.text(std::string(action_row(action).label), {242, std::exchange(y, y + row_pitch)}, 19, ink::outline);
    draw_footer(canvas, waiting_ ? "Esc: leave it as it is" : "Arrows, Enter and Esc always work in menus");
}

}  // namespace coop
