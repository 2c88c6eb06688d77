#pragma once

#include <emscripten/val.h>

#include "app/app.hpp"

namespace coop {

/// The app, for the calls that the page makes between frames. They are listed in sharing.cpp.
struct BrowserSharing {
    App& app;
    bool& must_draw;

    /// For a call that changes the picture with no input.
    App& changing() const {
        must_draw = true;
        return app;
    }
};

/// Sends the app's exports and links to `page`.
void share_through(App& app, const emscripten::val& page);

}  // namespace coop
