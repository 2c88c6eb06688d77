#pragma once

#include "app/app.hpp"

namespace coop {

/// Runs the app in a window, from whatever screen `open` opens, and returns the exit status. Ctrl+C and SIGTERM end it
/// as cleanly as quitting does.
int run_windowed(const std::function<void(App&)>& open);

}  // namespace coop
