// One turn of the main loop. A back end, such as sdl/window.cpp, gathers a FrameInput, calls `run_frame`, and carries
// out the FrameOutput.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/app.hpp"

namespace coop {

struct FrameInput {
    std::vector<Input> inputs;          ///< Since the last frame, in order.
    double seconds = 0;                 ///< Since the last frame.
    ReadTime now = [] { return 0.0; };  ///< Times the ticks, so that heavy ones cannot hold up the frame.
    bool must_draw = false;             ///< The window has lost its picture or changed its size.
    bool minimised = false;
    bool by_touch = false;              ///< Controls are on the screen, so prompts name no keys.
    std::optional<WindowSize> resized;  ///< The new size of a window that is not full screen.
};

/// How the app would like the window to be.
struct WindowWishes {
    std::string title = "Coin-Coop";
    bool full_screen = false;
    bool text_input = false;  ///< Keys should also arrive as `Input::Typed`, through any input method.
    Rect text_caret;          ///< On the canvas. An input method lists its candidates beside it.
    bool pointer = true;      ///< The mouse pointer is shown.
    bool screensaver = true;  ///< It may start.
};

struct AudioOutput {
    std::vector<Sound> sounds;                 ///< To start now.
    std::optional<Tune> tune;                  ///< What should be playing.
    int effects_volume = 0, music_volume = 0;  ///< Per cent.
    bool paused = false;                       ///< The tune waits where it is.
};

struct FrameOutput {
    bool drawn = false;  ///< The canvas holds a new picture. If not, the last one is still right.
    bool idle = false;   ///< Nothing is moving, so the next frame need not be prompt.
    AudioOutput audio;
    WindowWishes window;
    std::optional<std::string> copied;  ///< To put on the system's clipboard.
};

/// Handles the input, runs the ticks that are due, and draws on `canvas` if anything has changed. The back end sets
/// the canvas's `density` and `measure`, and calls this until `app.is_done()`, or ends early with `app.quit()`.
FrameOutput run_frame(App& app, const FrameInput& input, Canvas& canvas);

}  // namespace coop
