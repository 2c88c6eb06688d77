#include "app/actions.hpp"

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

}  // namespace coop
