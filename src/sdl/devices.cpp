#include "sdl/devices.hpp"

#include <array>
#include <utility>

#include "saves/link.hpp"

#include "text/unicode.hpp"

namespace coop {
namespace {

static_assert(scan::letter('w') == SDL_SCANCODE_W && scan::f(11) == SDL_SCANCODE_F11 && scan::up == SDL_SCANCODE_UP &&
              scan::backquote == SDL_SCANCODE_GRAVE && pad::right == SDL_CONTROLLER_BUTTON_DPAD_RIGHT &&
              mouse::right == SDL_BUTTON_RIGHT);

/// Two thresholds, so that a stick resting near one does not chatter.
constexpr int axis_press = 14'000, axis_release = 10'000;

/// A window that opens or grows under a resting pointer is told that it moved, which would change the menu's selection.
/// So the first move after one of these does not count, unless it is a drag.
bool moves_the_window(const SDL_WindowEvent& change) {
    return change.event == SDL_WINDOWEVENT_SHOWN || change.event == SDL_WINDOWEVENT_MOVED ||
           change.event == SDL_WINDOWEVENT_SIZE_CHANGED;
}

Input from_pad(SDL_JoystickID id, Input::Type type, int button = 0) {
    return {.type = type, .code = button, .device = id + 1};
}

/// Its make and model, and its serial number if it tells one.
std::string name_of_pad(SDL_GameController* pad) {
    std::array<char, 33> model{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad)), model.data(), model.size());
    const char* serial = SDL_GameControllerGetSerial(pad);
    return std::string(model.data()) + (serial != nullptr ? serial : "");
}

char shortcut_letter(SDL_Keysym key) {
    if (key.sym > ' ' && key.sym < 127) return static_cast<char>(key.sym);
    const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return letter_key ? static_cast<char>('a' + (key.scancode - SDL_SCANCODE_A)) : '\0';
}

/// On a Mac, shortcuts are made with Command.
unsigned ctrl_keys() { return std::string_view(SDL_GetPlatform()) == "Mac OS X" ? KMOD_CTRL | KMOD_GUI : KMOD_CTRL; }

bool asks_to_paste(const SDL_KeyboardEvent& key) {
    const auto holds = [&](unsigned modifier) { return (key.keysym.mod & modifier) != 0; };
    if (key.type != SDL_KEYDOWN || key.repeat != 0 || holds(KMOD_ALT)) return false;
    return holds(ctrl_keys()) ? shortcut_letter(key.keysym) == 'v'
                              : holds(KMOD_SHIFT) && key.keysym.scancode == SDL_SCANCODE_INSERT;
}

/// Another program may have put any bytes there.
std::string clipboard_text() {
    const Owned<char, SDL_free> bytes(SDL_GetClipboardText());
    std::string text;
    for (std::string_view rest = bytes ? bytes.get() : ""; !rest.empty();) text += to_utf8(take_character(rest));
    return text;
}

}  // namespace

void Devices::translate(const SDL_Event& event, Point window, const std::function<void(const Input&)>& deliver) {
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    const unsigned modifiers = is_key ? event.key.keysym.mod : unsigned{SDL_GetModState()};
    const auto send = [&](Input input) {
        input.ctrl = (modifiers & ctrl_keys()) != 0;
        input.shift = (modifiers & KMOD_SHIFT) != 0;
        input.alt = (modifiers & KMOD_ALT) != 0;
        input.at = pointer_;
        deliver(input);
    };
    const auto point_at = [&](int x, int y) {
        pointer_ = Point{static_cast<float>(x), static_cast<float>(y)} * (1 / canvas_scale(window.x, window.y));
    };

    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            send({event.type == SDL_KEYDOWN ? Input::KeyDown : Input::KeyUp, event.key.keysym.scancode,
                  shortcut_letter(event.key.keysym), event.key.repeat != 0});
            if (asks_to_paste(event.key)) send({.type = Input::Pasted, .text = clipboard_text()});
            return;
        case SDL_TEXTEDITING:
            return send({.type = Input::Composing, .code = event.edit.start, .text = event.edit.text});
        case SDL_TEXTEDITING_EXT: {
            const Owned<char, SDL_free> text(event.editExt.text);
            return send({.type = Input::Composing, .code = event.editExt.start, .text = text.get()});
        }
        case SDL_TEXTINPUT: return send({.type = Input::Typed, .text = event.text.text});
        case SDL_MOUSEMOTION:
            point_at(event.motion.x, event.motion.y);
            if (!std::exchange(window_moved_, false) || event.motion.state != 0) send({Input::PointerMove});
            return;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            point_at(event.button.x, event.button.y);
            return send({.type = event.type == SDL_MOUSEBUTTONDOWN ? Input::PointerDown : Input::PointerUp,
                         .code = event.button.button,
                         .clicks = event.button.clicks});
        case SDL_MOUSEWHEEL:
            if (event.wheel.y != 0) send({.type = Input::Wheel, .wheel = static_cast<float>(event.wheel.y)});
            return;
        case SDL_CONTROLLERBUTTONDOWN: return send(from_pad(event.cbutton.which, Input::PadDown, event.cbutton.button));
        case SDL_CONTROLLERBUTTONUP: return send(from_pad(event.cbutton.which, Input::PadUp, event.cbutton.button));
        case SDL_CONTROLLERAXISMOTION: return move_axis(event.caxis, send);
        case SDL_CONTROLLERDEVICEADDED: {
            Pad pad{decltype(Pad::handle)(SDL_GameControllerOpen(event.cdevice.which))};
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            if (!pad.handle) return;
            Input found = from_pad(id, Input::PadFound);
            found.text = name_of_pad(pad.handle.get());
            if (pads_.emplace(id, std::move(pad)).second) send(found);
            return;
        }
        case SDL_CONTROLLERDEVICEREMOVED:
            if (pads_.erase(event.cdevice.which) > 0) send(from_pad(event.cdevice.which, Input::PadLost));
            return;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) send({Input::FocusLost});
            window_moved_ |= moves_the_window(event.window);
            return;
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
            if (event.type == SDL_DROPFILE) send({.type = Input::Dropped, .text = event.drop.file});
            if (event.type == SDL_DROPTEXT && is_link(event.drop.file))
                send({.type = Input::Pasted, .text = event.drop.file});
            return SDL_free(event.drop.file);
        case SDL_QUIT: return send({Input::Close});
        default: return;
    }
}

void Devices::move_axis(const SDL_ControllerAxisEvent& motion, const std::function<void(const Input&)>& deliver) {
    const auto found = pads_.find(motion.which);
    if (found == pads_.end()) return;
    const auto set = [&](int button, int amount) {
        std::set<int>& down = found->second.axes_down;
        if (amount > axis_press && down.insert(button).second) deliver(from_pad(motion.which, Input::PadDown, button));
        if (amount <= axis_release && down.erase(button) > 0) deliver(from_pad(motion.which, Input::PadUp, button));
    };
    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        set(pad::stick_left, -motion.value);
        set(pad::stick_right, motion.value);
    }
    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        set(pad::stick_up, -motion.value);
        set(pad::stick_down, motion.value);
    }
    if (motion.axis == SDL_CONTROLLER_AXIS_LEFTX || motion.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        Point& lean = found->second.lean;
        (motion.axis == SDL_CONTROLLER_AXIS_LEFTX ? lean.x : lean.y) = static_cast<float>(motion.value) / 32'768;
        Input moved = from_pad(motion.which, Input::Lean);
        moved.lean = lean;
        deliver(moved);
    }
    if (motion.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) set(pad::left_trigger, motion.value);
    if (motion.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) set(pad::right_trigger, motion.value);
}

void Devices::rumble(int device, float strength, int milliseconds) {
    const auto found = pads_.find(device - 1);
    if (found == pads_.end()) return;
    const auto speed = static_cast<Uint16>(strength * 0xffff);
    SDL_GameControllerRumble(found->second.handle.get(), speed, speed, static_cast<Uint32>(milliseconds));
}

std::string key_name(int scancode) {
    const auto physical = static_cast<SDL_Scancode>(scancode);
    std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(physical));
    if (name.empty()) name = SDL_GetScancodeName(physical);
    return name.empty() ? "-" : name;
}

}  // namespace coop
