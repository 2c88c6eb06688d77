#pragma once

#include "app/app.hpp"

namespace coop {

/// Opens the window and runs `app` in it until the app is done or `stop` says so. Throws if there is no display.
void run_in_window(App& app, const std::function<bool()>& stop);

}  // namespace coop
