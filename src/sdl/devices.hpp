#pragma once

#include <functional>
#include <map>
#include <set>

#include "sdl/handles.hpp"
#include "ui/input.hpp"

namespace coop {

/// Turns SDL's events into the app's Input, opening gamepads as they are plugged in.
class Devices {
public:
    /// `window` is the window's size in the units that the pointer is reported in.
    void translate(const SDL_Event& event, Point window, const std::function<void(const Input&)>& deliver);

    /// Shakes the gamepad that `Input` knows as `device`, if it has motors. `strength` is from 0 to 1.
    void rumble(int device, float strength, int milliseconds);

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        std::set<int> axes_down;  ///< The stick's directions and the triggers that now count as pressed buttons.
        Point lean;
    };

    void move_axis(const SDL_ControllerAxisEvent& motion, const std::function<void(const Input&)>& deliver);

    std::map<SDL_JoystickID, Pad> pads_;
    Point pointer_;
    bool window_moved_ = false;  ///< Since the pointer last did.
};

/// What is printed on that physical key in the present layout.
std::string key_name(int scancode);

}  // namespace coop
