#include "ui/input.hpp"

#include <algorithm>

namespace coop {

int Input::group_turn() const {
    if (is_press(scan::tab)) return shift ? -1 : 1;
    if (type != PadDown) return 0;
    return code == pad::left_shoulder ? -1 : code == pad::right_shoulder ? 1 : 0;
}

void HeldKeys::note(const Input& input) {
    if (input.repeat) return;
    const auto is_over = [&](const Input& press) { return input.ends(press); };
    std::erase_if(presses_, is_over);
    std::erase_if(from_earlier_screens_, is_over);
    if (input.is_press()) presses_.push_back(input);
}

bool HeldKeys::is_leftover_repeat(const Input& input) const {
    return input.repeat &&
           std::ranges::any_of(from_earlier_screens_, [&](const Input& press) { return input.is_same_control(press); });
}

}  // namespace coop
