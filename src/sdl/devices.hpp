#pragma once

#include <array>
#include <map>

#include "sdl/handles.hpp"
#include "ui/input.hpp"

namespace coop {

/// Turns SDL's events into the app's Input, opening gamepads as they are plugged in.
class Devices {
public:
    /// `window` is the window's size in the units that the pointer is reported in.
    void translate(const SDL_Event& event, Point window, const std::function<void(const Input&)>& deliver);

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        std::array<bool, 6> leaning{};  ///< The stick's four directions and the triggers, as buttons.
    };

    void lean(const SDL_ControllerAxisEvent& motion, const std::function<void(const Input&)>& deliver);

    std::map<SDL_JoystickID, Pad> pads_;
    Point pointer_;
    bool just_placed_ = false;
};

/// What is printed on that physical key in the present layout.
std::string key_name(int scancode);

}  // namespace coop
