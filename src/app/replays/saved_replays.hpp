// The folder of replays that the player has saved.
#pragma once

#include <filesystem>
#include <vector>

#include "app/app.hpp"

namespace coop {

/// The newest first.
std::vector<std::filesystem::path> saved_replays(const Profile& profile);

/// Saves under the level's name, with a number if that is taken, and tells the player how it went. A run that is
/// already there is not saved twice.
void save_to_replays(App& app, const Replay& replay);

/// Hands a copy of a saved replay to the player, and tells them where it went.
void export_replay(App& app, const std::filesystem::path& file);

}  // namespace coop
