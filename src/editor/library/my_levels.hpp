// The ways into the editor, and looking after the player's own levels.
#pragma once

#include "editor/workshop.hpp"

namespace coop {

/// Opens the editor on that file, or says why it cannot. Unless it `recovers`, work that was left there stays left.
void open_editor(Workshop& app, const std::filesystem::path& path, bool recovers = true);

/// Asks whether to start a new level or which one to open.
void choose_level_to_edit(Workshop& app);

/// If an editor ended with work unsaved, asks whether to open the newest.
void offer_left_work(Workshop& app);

/// Lists the player's own levels, each to edit, rename, duplicate or delete.
void open_my_levels(Workshop& app);

/// Whether that is a level that came by link or file, and so could be kept under My levels.
bool can_keep_level(const Workshop& app, const Subject& shown);

/// Keeps it under My levels, with any changes from the editor, and says how it went.
void keep_shown_level(Workshop& app, const Subject& shown);

}  // namespace coop
