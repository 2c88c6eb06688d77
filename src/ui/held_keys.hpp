#pragma once

#include <span>
#include <vector>

#include "ui/input.hpp"

namespace coop {

/// The keys and gamepad buttons that are down, whichever screen saw them pressed.
class HeldKeys {
public:
    /// Call with every input.
    void note(const Input& input);
    /// Another screen is now on top.
    void note_screen_change() { from_earlier_screens_ = presses_; }

    /// The KeyDown or PadDown of each.
    std::span<const Input> presses() const { return presses_; }

    /// Whether `input` is the auto-repeat of a key that went down before the present screen came to the top.
    bool is_leftover_repeat(const Input& input) const;

private:
    std::vector<Input> presses_, from_earlier_screens_;
};

}  // namespace coop
