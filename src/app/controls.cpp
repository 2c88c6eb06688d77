#include "app/controls.hpp"

namespace coop {
namespace {

bool is_key(const Input& input) { return input.type == Input::KeyDown || input.type == Input::KeyUp; }
bool is_button(const Input& input) { return input.type == Input::PadDown || input.type == Input::PadUp; }

}  // namespace

std::optional<Action> action_of(const Input& input, const Bindings& bindings) {
    for (std::size_t action = 0; action < bindings.size(); ++action) {
        const Binding& binding = bindings[action];
        const bool by_key = is_key(input) && input.code != 0 && std::ranges::count(binding.keys, input.code) > 0;
        if (by_key || (is_button(input) && binding.button == input.code)) return static_cast<Action>(action);
    }
    if (!is_button(input)) return std::nullopt;
    if (input.code >= pad::stick_left && input.code <= pad::stick_down)
        return static_cast<Action>(input.code - pad::stick_left);
    if (input.code == pad::left_trigger) return Action::Down;
    return input.code == pad::right_trigger ? std::optional(Action::Up) : std::nullopt;
}

void rebind(Bindings& bindings, Action action, std::size_t slot, int code) {
    Binding& mine = bindings[static_cast<std::size_t>(action)];
    int& target = slot < 2 ? mine.keys[slot] : mine.button;
    const int old = target;
    for (Binding& binding : bindings) {
        if (slot < 2) std::ranges::replace(binding.keys, code, old);
        if (slot == 2 && binding.button == code) binding.button = old;
    }
    target = code;
}

void Controls::handle(const Input& input, const Bindings& bindings, Mode mode) {
    if (input.type == Input::FocusLost || input.type == Input::PadLost) return release_all();
    if (!is_key(input) && !is_button(input)) return;
    const int source = is_key(input) ? input.code : -1 - input.code;
    const bool was_down = std::erase_if(down_, [&](const auto& each) { return each.first == source; }) > 0;
    if (input.type == Input::KeyUp || input.type == Input::PadUp) return;

    const std::optional<Action> action = action_of(input, bindings);
    // A stick leaning upwards as it runs should not jump.
    const bool stray = is_button(input) && input.code == pad::stick_up && mode == Mode::Platform;
    if (!action || *action > Action::Act || stray) return;
    const auto bit = static_cast<Keys>(1U << static_cast<unsigned>(*action));
    if (!was_down && (held() & bit) == 0) pressed_ |= bit;
    down_.emplace_back(source, bit);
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
