// All of a player's files as one zip, which is laid out as their folder is.
#pragma once

#include <filesystem>

#include "app/app.hpp"

namespace coop {

constexpr std::size_t max_backup_bytes = std::size_t{128} << 20;

void export_backup(App& app);

/// Whether it is an export, or a progress.json, settings.json or rush.json by itself.
bool is_backup(const std::filesystem::path& path);

/// Asks first. Records are merged, and a file whose name is taken is kept beside the other, so nothing is lost.
void offer_to_import(App& app, const std::filesystem::path& path);

/// Lists what resets and damage have set aside, and merges the one that is chosen into what the player has.
void offer_to_bring_back(App& app);

}  // namespace coop
