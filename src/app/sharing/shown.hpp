// The level, replay or scene that is on the screen, as something to hand on.
#pragma once

#include <filesystem>
#include <optional>

#include "app/app.hpp"
#include "saves/link/link.hpp"

namespace coop {

/// The screen that plays, edits or replays something, under any menus. For a test run it is the editor. It may be null.
Screen* subject_screen(const App& app);

/// The file that a subject reads its level from. It is empty if there is none, as in a zip or a replay.
std::filesystem::path level_path_of(const Screen* subject);

/// With the editor's unsaved changes. A Tiled map is not offered, since it needs other files.
std::optional<LinkedFile> shown_file(const App& app);

/// Its name, made safe, and its ending.
std::string file_name_of(const LinkedFile& file);

/// Hands `shown_file` to the player, and says how it went.
void export_shown(App& app);

}  // namespace coop
