// The actions that keys and buttons can be bound to, and how they become each tick's Keys.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "collision/angle.hpp"
#include "game/keys.hpp"
#include "language/translate.hpp"
#include "saves/store/saves.hpp"
#include "ui/input.hpp"

namespace coop {

struct ActionRow {
    std::string_view name;   ///< In the settings file.
    std::string_view label;  ///< In the options, once translated.
    Keys key = key::none;    ///< What `step` is given while it is held.
};

/// A switch, so that the compiler names an action that has no row.
constexpr ActionRow action_row(Action action) {
    switch (action) {
            // Translators: something that a key can be set to do.
        case Action::Left: return {"left", translatable("Left"), key::left};
        case Action::Right: return {"right", translatable("Right"), key::right};
        case Action::Up: return {"up", translatable("Up, jump, thrust"), key::up};
        case Action::Down: return {"down", translatable("Down, drop, brake"), key::down};
        case Action::Act: return {"action", translatable("Jump, dash, throw"), key::action};
        case Action::Restart: return {"restart", translatable("Restart")};
        case Action::Pause: return {"pause", translatable("Pause")};
    }
    return {};
}

constexpr auto all_actions = [] {
    std::array<Action, action_names.size()> all{};
    for (std::size_t n = 0; n < all.size(); ++n) all[n] = static_cast<Action>(n);
    return all;
}();

static_assert(std::ranges::equal(all_actions, action_names, {},
                                 [](Action action) { return action_row(action).name; }) &&
                  action_row(static_cast<Action>(all_actions.size())).name.empty(),
              "action_names in saves/store/saves.hpp must name every Action, in order");

inline Binding& binding_of(Bindings& bindings, Action action) { return bindings[static_cast<std::size_t>(action)]; }
inline Binding binding_of(const Bindings& bindings, Action action) {
    return bindings[static_cast<std::size_t>(action)];
}

/// A touch screen's controls arrive as a gamepad's buttons, one for each action, with numbers that cannot be rebound.
constexpr int touch_button(Action action) { return 80 + static_cast<int>(action); }

/// The action that a key or button event is bound to.
std::optional<Action> action_of(const Input& input, const Bindings& bindings);

/// Where in a Binding a key or button goes.
enum class BindingSlot : std::uint8_t { Key, SecondKey, Button };

inline int& code_in(Binding& binding, BindingSlot slot) {
    return slot == BindingSlot::Button ? binding.button : binding.keys[slot == BindingSlot::Key ? 0 : 1];
}

/// Its first key, or 0 if it has none.
inline int first_key(Binding binding) { return binding.keys[0] != 0 ? binding.keys[0] : binding.keys[1]; }

struct Rebound {
    std::optional<Action> other;  ///< Another action that had the key or button.
    bool refused = false;         ///< That action would have been left with none, so nothing has changed.
};

/// Binds a key or button. An action that had it gets the old one in exchange.
Rebound rebind(Bindings& bindings, Action action, BindingSlot slot, int code);

/// Whether a stick or a thumb is far enough from the middle to be meant.
bool is_leaning(Point lean);

/// The keys that fly a chicken the way that `lean` points, for one tick in which it can turn by `turn`. A light lean
/// only turns it, so that it can aim. They are ordinary keys, so a replay knows nothing of the stick.
Keys keys_towards(Point lean, Fixed heading, Fixed turn);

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

    /// Call when a menu has closed and what is down has been handled afresh. Directions count at once. A key that jumps
    /// or throws counts only if the game's `last_tick` had it too, so the press that closed the menu is no jump.
    void resume(Keys last_tick, Mode mode);

    void release_all();

    bool ignores_stick = false;  ///< It is being used to point, and so is not four buttons.

private:
    Keys held() const;

    std::vector<std::pair<Input, Keys>> down_;  ///< What is physically down, and what it stands for.
    Keys pressed_ = key::none;                  ///< Since the last tick.
    Keys last_ = key::none;
};

}  // namespace coop
