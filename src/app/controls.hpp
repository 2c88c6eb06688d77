#pragma once

#include "files/saves.hpp"
#include "game/keys.hpp"
#include "ui/input.hpp"

namespace coop {

/// The action that a key or button event is bound to.
std::optional<Action> action_of(const Input& input, const Bindings& bindings);

/// Binds a key (`slot` 0 or 1) or a button (`slot` 2). An action that had it gets the old one in exchange.
void rebind(Bindings& bindings, Action action, std::size_t slot, int code);

/// Turns key and button events into each tick's Keys.
class Controls {
public:
    void handle(const Input& input, const Bindings& bindings, Mode mode);

    /// The keys for the next tick. A tap that came and went since the last one counts, once.
    Keys take();

    /// Leaves the next tick only what is held down then.
    void forget_taps() { pressed_ = key::none; }

    void release_all() { *this = {}; }

private:
    Keys held() const;

    std::vector<std::pair<int, Keys>> down_;  ///< What is physically down, and what it stands for.
    Keys pressed_ = key::none;                ///< Since the last tick.
    Keys last_ = key::none;
};

}  // namespace coop
