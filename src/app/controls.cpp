#include "app/controls.hpp"

namespace coop {

void Controls::handle(const Input& input, const Bindings& bindings, Mode mode) {
    if (input.type == Input::FocusLost || input.type == Input::PadLost) return release_all();
    if (input.repeat || (!input.is_key() && !input.is_pad_button())) return;
    const int source = input.is_key() ? input.code : -1 - input.code;
    const bool was_down = std::erase_if(down_, [&](const auto& each) { return each.first == source; }) > 0;
    if (input.type == Input::KeyUp || input.type == Input::PadUp) return;

    const std::optional<Action> action = action_of(input, bindings);
    // A stick leaning upwards as it runs should not jump.
    const bool stray = input.is_pad_button() && input.code == pad::stick_up && mode == Mode::Platform;
    const Keys bit = action && !stray ? action_row(*action).key : key::none;
    if (bit == key::none) return;
    if (!was_down && (held() & bit) == 0) pressed_ |= bit;
    down_.emplace_back(source, bit);
}

void Controls::resume(std::span<const Input> presses, Keys last_tick, const Bindings& bindings, Mode mode) {
    release_all();
    for (const Input& press : presses) handle(press, bindings, mode);
    forget_taps();
    const Keys acts_when_pressed = mode == Mode::Platform ? key::action | key::up : key::action;
    std::erase_if(down_, [&](const auto& each) { return (each.second & acts_when_pressed & ~last_tick) != 0; });
}

Keys Controls::held() const {
    Keys keys = key::none;
    for (const auto& [source, bit] : down_) keys |= bit;
    return keys;
}

Keys Controls::take() {
    // A key let go and pressed again between two ticks is up for this one, or the game would see one long press.
    const Keys again = pressed_ & last_;
    last_ = static_cast<Keys>((held() | pressed_) & ~again);
    pressed_ = again;
    return last_;
}

}  // namespace coop
