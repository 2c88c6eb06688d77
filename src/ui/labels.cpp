#include "ui/labels.hpp"

#include <algorithm>

#include "language/translate.hpp"
#include "ui/controls.hpp"

namespace coop {
namespace {

// This repeats the game's table, so that translators get the words and the game need not know of languages.
constexpr Names<colour_names.size()> colour_labels{
    translatable_in("a colour", "gold"),   translatable_in("a colour", "red"),    translatable_in("a colour", "blue"),
    translatable_in("a colour", "green"),  translatable_in("a colour", "purple"), translatable_in("a colour", "silver"),
    translatable_in("a colour", "orange"), translatable_in("a colour", "pink"),   translatable_in("a colour", "yellow"),
    translatable_in("a colour", "white"),  translatable_in("a colour", "black"),  translatable_in("a colour", "brown"),
};
static_assert(colour_labels == colour_names, "name every colour here, in order");

constexpr std::array key_labels{
    translatable_in("a key on the keyboard", "Space"),
    // Translators: the Enter key.
    translatable_in("a key on the keyboard", "Return"),
    translatable_in("a key on the keyboard", "Escape"),
    translatable_in("a key on the keyboard", "Backspace"),
    translatable_in("a key on the keyboard", "Up"),
    translatable_in("a key on the keyboard", "Down"),
    translatable_in("a key on the keyboard", "Left"),
    translatable_in("a key on the keyboard", "Right"),
    translatable_in("a key on the keyboard", "Left Shift"),
    translatable_in("a key on the keyboard", "Right Shift"),
    translatable_in("a key on the keyboard", "Left Ctrl"),
    translatable_in("a key on the keyboard", "Right Ctrl"),
    translatable_in("a key on the keyboard", "Left Alt"),
    translatable_in("a key on the keyboard", "Right Alt"),
};

/// As SDL numbers them.
constexpr Names<15> button_names{"A",
                                 "B",
                                 "X",
                                 "Y",
                                 translatable_in("a gamepad's button", "Back"),
                                 translatable_in("a gamepad's button", "Guide"),
                                 translatable_in("a gamepad's button", "Start"),
                                 translatable_in("a gamepad's button", "Left stick"),
                                 translatable_in("a gamepad's button", "Right stick"),
                                 "LB",
                                 "RB",
                                 translatable_in("a gamepad's button", "D-pad up"),
                                 translatable_in("a gamepad's button", "D-pad down"),
                                 translatable_in("a gamepad's button", "D-pad left"),
                                 translatable_in("a gamepad's button", "D-pad right")};

bool moves_alike(const Bindings& a, const Bindings& b) {
    return std::ranges::all_of(std::array{Action::Left, Action::Right, Action::Up, Action::Down},
                               [&](Action way) { return binding_of(a, way).keys == binding_of(b, way).keys; });
}

ControlNames names_in(const Bindings& bindings, bool on_gamepad, const NameKey& key_name) {
    const auto name = [&](Action action) -> std::string {
        const Binding binding = binding_of(bindings, action);
        if (on_gamepad && binding.button >= 0) return button_label(binding.button);
        return first_key(binding) == 0 ? "-" : key_label(key_name(first_key(binding)));
    };
    ControlNames names{name(Action::Left), name(Action::Right),   name(Action::Up),   name(Action::Down),
                       name(Action::Act),  name(Action::Restart), name(Action::Pause)};
    // Translators: this stands for {move} in a hint, as in "Walk with {move}."
    names.move = on_gamepad ? tr("the left stick")
                 : moves_alike(bindings, default_bindings)
                     ? default_key_names().move
                     : names.up + " / " + names.left + " / " + names.down + " / " + names.right;
    return names;
}

ControlNames either(ControlNames one, const ControlNames& other) {
    using C = ControlNames;
    for (const auto name : {&C::left, &C::right, &C::up, &C::down, &C::action, &C::restart, &C::pause, &C::move}) {
        // Translators: two players' keys or buttons for one action.
        if (one.*name != other.*name) one.*name = tr("{one} or {other}", {{"one", one.*name}, {"other", other.*name}});
    }
    return one;
}

}  // namespace

std::string kind_label(Kind kind) { return tr_in("a kind of thing", row_of(kind).name); }

std::string colour_label(std::int32_t colour) {
    return tr_in("a colour", colour_labels[static_cast<std::size_t>(colour)]);
}

std::string key_label(std::string_view name) {
    constexpr std::string_view keypad = "Keypad ";
    // Translators: a key on the number pad, such as "Keypad 8".
    if (name.starts_with(keypad)) return tr("Keypad {key}", {{"key", name.substr(keypad.size())}});
    return std::ranges::count(key_labels, name) > 0 ? tr_in("a key on the keyboard", name) : std::string(name);
}

std::string button_label(int button) {
    return button < std::ssize(button_names)
               ? tr_in("a gamepad's button", button_names[static_cast<std::size_t>(button)])
               : tr("Button {number}", {{"number", button}});
}

std::string half_label(const Settings& settings, std::size_t half, const NameKey& key_name) {
    const auto key = [&](Action action) { return binding_of(settings.shared_keys, action).keys[half]; };
    const std::array ways{key(Action::Up), key(Action::Left), key(Action::Down), key(Action::Right)};
    std::string move;
    for (const int way : ways) move += (move.empty() ? "" : " ") + key_label(key_name(way));
    if (ways == std::array{scan::up, scan::left, scan::down, scan::right}) move = tr("Arrows");
    // Translators: one player's keys, such as "W A S D and V".
    return tr("{move} and {action}", {{"move", move}, {"action", key_label(key_name(key(Action::Act)))}});
}

ControlNames control_names(const Settings& settings, const Seats& seats, Device device, const NameKey& key_name) {
    if (device == Device::Touch) return {.by_touch = true, .by_pointing = settings.point_to_steer};
    ControlNames on_pad = names_in(settings.bindings, true, key_name);
    ControlNames on_keys = names_in(settings.bindings, false, key_name);
    if (seats.count() == 1) return device == Device::Gamepad ? on_pad : on_keys;
    if (seats.share_keyboard()) {
        std::array<ControlNames, 2> halves;
        for (std::size_t half = 0; half < halves.size(); ++half) {
            Bindings own = settings.bindings;
            for (const Action action : all_actions) {
                if (action_row(action).key != key::none)
                    binding_of(own, action).keys = {binding_of(settings.shared_keys, action).keys[half]};
            }
            halves[half] = names_in(own, false, key_name);
        }
        on_keys = either(halves[0], halves[1]);
        if (moves_alike(settings.shared_keys, default_shared_keys)) on_keys.move = default_key_names().move;
    }
    if (std::ranges::none_of(seats.all(), &Sitter::has_keys)) return on_pad;
    return std::ranges::any_of(seats.all(), &Sitter::has_pad) ? either(on_keys, on_pad) : on_keys;
}

}  // namespace coop
