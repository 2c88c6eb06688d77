#include "ui/held_keys.hpp"

#include <algorithm>

namespace coop {
namespace {

bool is_same_control(const Input& a, const Input& b) { return a.is_key() == b.is_key() && a.code == b.code; }

}  // namespace

void HeldKeys::note(const Input& input) {
    if (input.repeat) return;
    const auto is_over = [&](const Input& press) {
        if (input.type == Input::FocusLost) return true;
        if (input.type == Input::PadLost) return press.is_pad_button();
        return (input.is_key() || input.is_pad_button()) && is_same_control(press, input);
    };
    std::erase_if(presses_, is_over);
    std::erase_if(from_earlier_screens_, is_over);
    if (input.is_press()) presses_.push_back(input);
}

bool HeldKeys::is_leftover_repeat(const Input& input) const {
    return input.repeat && std::ranges::any_of(from_earlier_screens_,
                                               [&](const Input& press) { return is_same_control(press, input); });
}

}  // namespace coop
