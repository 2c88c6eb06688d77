// What the window and the devices report, with no trace of SDL, so that tests can be the player.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "render/canvas.hpp"

namespace coop {

/// Physical keys, by their USB usage numbers, which are also SDL's scancodes. Names are those of a US keyboard.
namespace scan {
constexpr int letter(char c) { return 4 + (c - 'a'); }
constexpr int digit(int n) { return n == 0 ? 39 : 29 + n; }
constexpr int f(int n) { return 57 + n; }
constexpr int enter = 40, escape = 41, backspace = 42, tab = 43, space = 44, minus = 45, equals = 46;
constexpr int left_bracket = 47, right_bracket = 48, backquote = 53, comma = 54, period = 55, slash = 56;
constexpr int home = 74, page_up = 75, del = 76, end = 77, page_down = 78;
constexpr int right = 79, left = 80, down = 81, up = 82, keypad_enter = 88;
}  // namespace scan

/// Gamepad buttons as SDL numbers them, and then the left stick's directions and the triggers.
namespace pad {
constexpr int a = 0, b = 1, x = 2, start = 6, left_stick = 7, right_stick = 8, left_shoulder = 9, right_shoulder = 10,
              up = 11, down = 12, left = 13, right = 14;
constexpr int stick_left = 64, stick_right = 65, stick_up = 66, stick_down = 67, left_trigger = 68, right_trigger = 69;
}  // namespace pad

namespace mouse {
constexpr int left = 1, middle = 2, right = 3;
}

/// What a key or button can be bound to. Each has a row in ui/controls.hpp.
enum class Action : std::uint8_t { Left, Right, Up, Down, Act, Restart, Pause };

struct Input {
    enum Type : std::uint8_t {
        KeyDown,
        KeyUp,
        Typed,
        PointerMove,
        PointerDown,
        PointerUp,
        Wheel,
        PadDown,
        PadUp,
        PadFound,  ///< `text` is what the gamepad is called, which is the same each time that it is plugged in.
        PadLost,
        FocusLost,
        Close,      ///< The window's close button.
        Dropped,    ///< A file or a folder was dropped on the window. `text` is its path.
        Pasted,     ///< The system's clipboard, after the keys that paste.
        Composing,  ///< An input method's unfinished `text`, with its caret after `code` code points.
        Lean,       ///< The left stick, or a thumb on a touch screen's stick, has moved to `lean`.
    };

    Type type;
    int code = 0;  ///< The key, or the mouse or gamepad button.
    /// For shortcuts: what is printed on the key, or on a non-Latin layout the US letter in its place.
    char letter = 0;
    bool repeat = false, ctrl = false, shift = false, alt = false;
    Point at;         ///< The pointer, on the canvas.
    float wheel = 0;  ///< Notches away from the user.
    std::string text;
    int clicks = 1;  ///< 2 for the second press of a double click, and so on.
    /// Whose it is. The keyboard, the pointer and a touch screen are 0, and each gamepad has a number above that.
    int device = 0;
    Point lean;  ///< From -1 to 1 each way, with y downwards. It is 0, 0 once let go.

    bool is_key() const { return type == KeyDown || type == KeyUp; }
    bool is_pad_button() const { return type == PadDown || type == PadUp; }
    /// A fresh press of that physical key.
    bool is_press(int key) const { return type == KeyDown && code == key && !repeat; }
    bool is_enter() const { return type == KeyDown && (code == scan::enter || code == scan::keypad_enter); }
    /// A fresh press of any key or gamepad button.
    bool is_press() const { return (type == KeyDown && !repeat) || type == PadDown; }
    /// That key going down or repeating, or that gamepad button going down.
    bool is_down(int key, int button) const {
        return (type == KeyDown && code == key) || (type == PadDown && code == button);
    }
    bool is_same_control(const Input& other) const {
        return device == other.device && is_key() == other.is_key() && code == other.code;
    }
    /// Whether the key or button that `press` put down is no longer held after this.
    bool ends(const Input& press) const {
        if (type == PadLost) return press.is_pad_button() && press.device == device;
        return type == FocusLost || ((is_key() || is_pad_button()) && is_same_control(press));
    }
    /// -1 or 1 for a fresh press that turns to the previous or next group or world, and otherwise 0.
    int group_turn() const;
    bool toggles_overlay() const { return is_press(scan::f(1)) || is_press(scan::backquote); }
};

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
