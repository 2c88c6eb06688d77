// Which controls a touch screen needs for the screen on top. page/touch_controls.js shows them.
#pragma once

#include <string>
#include <vector>

#include "app/app.hpp"

namespace coop {

struct TouchButton {
    std::string_view name;  ///< The page chooses a picture and a place by it.
    std::string label;
    Input press;  ///< A key or a gamepad's button going down. It goes up when the finger leaves.
    bool lit = false;
};

struct TouchLayout {
    std::string_view kind;            ///< "walk", "platform", "fly", "menu", or "none" where fingers only point.
    std::vector<TouchButton> thumbs;  ///< Held, and slid between. One named "stick" leans instead.
    std::vector<TouchButton> tools;   ///< In the corners.
    std::vector<TouchButton> lab;     ///< The lab's keys, while the overlay is on.
    float size = 1;                   ///< Of the thumbs' controls.
    bool mirrored = false;
};

TouchLayout touch_layout(const App& app);

}  // namespace coop
