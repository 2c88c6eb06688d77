#pragma once

#include "editor/panels/keys.hpp"
#include "editor/tools/editor.hpp"

namespace coop {

/// The brushes to choose from, in a grid. `chosen` is called after one has been.
Element palette_panel(Editor& editor, std::function<void()> chosen);

}  // namespace coop
