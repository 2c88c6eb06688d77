// The packs under My levels.
#pragma once

#include "app/app.hpp"
#include "saves/pack/pack.hpp"

namespace coop {

/// The zips directly in `folder`, and the folders there that hold a level, by name.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder);

bool can_keep(const App& app, const Pack& pack);
/// Only a kept zip can be removed. A folder there is the player's own work.
bool can_remove(const App& app, const Pack& pack);

/// Writes it as a zip under My levels. If another has its name, asks whether to replace that one.
void keep_pack(App& app, const Pack& pack);

/// Asks first. Once the pack is gone, the top screen, which is its map, is closed.
void offer_to_remove(App& app, const Pack& pack);

}  // namespace coop
