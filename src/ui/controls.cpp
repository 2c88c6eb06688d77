#include "ui/controls.hpp"

#include <cmath>
#include <numbers>

namespace coop {
namespace {

/// The stick and the triggers cannot be rebound.
std::optional<Action> action_of_axis(int button) {
    switch (button) {
        case pad::stick_left: return Action::Left;
        case pad::stick_right: return Action::Right;
        case pad::stick_up:
        case pad::right_trigger: return Action::Up;
        case pad::stick_down:
        case pad::left_trigger: return Action::Down;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<Action> action_of(const Input& input, const Bindings& bindings) {
    for (const Action action : all_actions) {
        const Binding binding = binding_of(bindings, action);
        const bool by_key = input.is_key() && input.code != 0 && std::ranges::count(binding.keys, input.code) > 0;
        const bool by_button = binding.button == input.code || touch_button(action) == input.code;
        if (by_key || (input.is_pad_button() && by_button)) return action;
    }
    return input.is_pad_button() ? action_of_axis(input.code) : std::nullopt;
}

Rebound rebind(Bindings& bindings, Action action, BindingSlot slot, int code) {
    const bool is_key = slot != BindingSlot::Button;
    const int old = code_in(binding_of(bindings, action), slot);
    Bindings changed = bindings;
    Rebound result;
    for (const Action each : all_actions) {
        Binding& binding = binding_of(changed, each);
        if (is_key) std::ranges::replace(binding.keys, code, old);
        if (!is_key && binding.button == code) binding.button = old;
        if (each == action || binding == binding_of(bindings, each)) continue;
        if (is_key ? first_key(binding) == 0 : binding.button < 0) return {each, true};
        result.other = each;
    }
    code_in(binding_of(changed, action), slot) = code;
    bindings = changed;
    return result;
}

bool is_leaning(Point lean) { return std::hypot(lean.x, lean.y) > 0.3F; }

Keys keys_towards(Point lean, Fixed heading, Fixed turn) {
    if (!is_leaning(lean)) return key::none;
    const auto wanted = static_cast<Fixed>(std::lround(std::atan2(lean.y, lean.x) * 180 / std::numbers::pi * degree));
    const Fixed off = wrapped_angle(wanted - heading + full_turn / 2) - full_turn / 2;
    // Within half a turn's step, another would only overshoot.
    const Keys turning = 2 * std::abs(off) <= turn ? key::none : off < 0 ? key::left : key::right;
    const bool thrusts = std::hypot(lean.x, lean.y) > 0.65F && std::abs(off) <= std::max(45 * degree, turn / 2);
    return thrusts ? turning | key::up : turning;
}

void Controls::release_all() {
    down_.clear();
    pressed_ = last_ = key::none;
}

void Controls::handle(const Input& input, const Bindings& bindings, Mode mode) {
    if (input.type == Input::FocusLost) return release_all();
    if (input.repeat) return;
    const bool was_down = std::erase_if(down_, [&](const auto& each) { return input.ends(each.first); }) > 0;
    if (input.type == Input::PadLost) pressed_ &= held();
    if (!input.is_press()) return;

    const std::optional<Action> action = action_of(input, bindings);
    // A stick leaning upwards as it runs should not jump.
    const bool is_stick = input.is_pad_button() && input.code >= pad::stick_left && input.code <= pad::stick_down;
    const bool stray = is_stick && (ignores_stick || (input.code == pad::stick_up && mode == Mode::Platform));
    const Keys bit = action && !stray ? action_row(*action).key : key::none;
    if (bit == key::none) return;
    if (!was_down && (held() & bit) == 0) pressed_ |= bit;
    down_.emplace_back(input, bit);
}

void Controls::resume(Keys last_tick, Mode mode) {
    forget_taps();
    const Keys acts_when_pressed = mode == Mode::Platform ? key::action | key::up : key::action;
    std::erase_if(down_, [&](const auto& each) { return (each.second & acts_when_pressed & ~last_tick) != 0; });
}

Keys Controls::held() const {
    Keys keys = key::none;
    for (const auto& [press, bit] : down_) keys |= bit;
    return keys;
}

Keys Controls::take() {
    // A key let go and pressed again between two ticks is up for this one, or the game would see one long press.
    const Keys again = pressed_ & last_;
    last_ = (held() | pressed_) & ~again;
    pressed_ = again;
    return last_;
}

}  // namespace coop
