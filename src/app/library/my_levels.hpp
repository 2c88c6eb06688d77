#pragma once

#include "app/app.hpp"

namespace coop {

/// Opens the editor on that file, or says why it cannot. Unless it `recovers`, work that was left there stays left.
void open_editor(App& app, const std::filesystem::path& path, bool recovers = true);

/// Asks whether to start a new level or which one to open.
void choose_level_to_edit(App& app);

/// Where the editor keeps unsaved work, or an empty path.
std::filesystem::path recovery_folder(const App& app);

/// If an editor ended with work unsaved, asks whether to open the newest.
void offer_left_work(App& app);

class PlayScreen;

/// Lists the player's own levels, each to edit, rename, duplicate or delete.
void open_my_levels(App& app);

/// Whether that is a level that came by link or file, and so could be kept under My levels.
bool can_keep_level(const App& app, const PlayScreen& play);

/// A level that was held for a link has been saved as `kept`. Whatever plays it goes on with that file, so that the
/// next edit makes no second copy.
void follow_kept_level(App& app, const std::filesystem::path& held, const std::filesystem::path& kept);

/// Keeps the level that is showing under My levels, with any changes from the editor, and says how it went.
void keep_shown_level(App& app);

}  // namespace coop
