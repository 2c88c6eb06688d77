#pragma once

#include <functional>

#include "render/canvas.hpp"

namespace coop {

/// Something to click. Like a menu's buttons, these are listed afresh whenever they are needed.
struct Control {
    std::string name;
    Rect rect;
    std::string help;  ///< Shown while the pointer is on it.
    std::function<void()> choose;
    std::function<void(Canvas&, Rect, bool pointed)> draw;
};

/// A button of the top bar, with its shortcut under its name.
Control bar_button(std::string name, std::string shortcut, std::string help, std::function<void()> choose,
                   bool on = false, bool enabled = true);

}  // namespace coop
