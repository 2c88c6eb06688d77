#pragma once

#include "app/app.hpp"

namespace coop {

/// Opens the editor on that file, or says why it cannot. Unless it `recovers`, work that was left there stays left.
void open_editor(App& app, const std::filesystem::path& path, bool recovers = true);

/// Asks whether to start a new level or which one to open.
void choose_level_to_edit(App& app);

}  // namespace coop
