#pragma once

#include <span>
#include <utility>
#include <vector>

#include "app/actions.hpp"

namespace coop {

/// Turns key and button events into each tick's Keys.
class Controls {
public:
    void handle(const Input& input, const Bindings& bindings, Mode mode);

    /// The keys for the next tick. A tap that came and went since the last one counts, once.
    Keys take();

    /// Whether the next tick would get any key.
    bool has_keys() const { return (held() | pressed_) != key::none; }

    /// Leaves the next tick only what is held down then.
    void forget_taps() { pressed_ = key::none; }

    /// Starts again from `presses`, which are down now, as when a menu has closed. Directions count at once. A key that
    /// jumps or throws counts only if the game's `last_tick` had it too, so the press that closed the menu is no jump.
    void resume(std::span<const Input> presses, Keys last_tick, const Bindings& bindings, Mode mode);

    void release_all() { *this = {}; }

private:
    Keys held() const;

    std::vector<std::pair<int, Keys>> down_;  ///< What is physically down, and what it stands for.
    Keys pressed_ = key::none;                ///< Since the last tick.
    Keys last_ = key::none;
};

}  // namespace coop
