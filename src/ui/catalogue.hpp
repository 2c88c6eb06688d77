// The levels on offer. Folders are listed afresh each time, so a level dropped into one appears at once.
#pragma once

#include <filesystem>
#include <optional>

#include "saves/store/saves.hpp"

namespace coop {

/// The levels of one folder, which are one tab in the menu.
struct LevelGroup {
    std::string title;
    bool in_campaign = false;  ///< Its folder's name starts with a digit.
    std::vector<std::filesystem::path> levels;
    std::filesystem::path own_folder;  ///< Where the player can add to it, if not with their other levels.
};

/// The level files directly in `folder`, by name.
std::vector<std::filesystem::path> levels_in(const std::filesystem::path& folder);

/// Whether that key in the player's progress is of a level in the campaign.
bool is_campaign_id(std::string_view id);

struct Catalogue {
    std::filesystem::path shipped, mine;

    /// One for each shipped folder, one for any loose files, and "My levels".
    std::vector<LevelGroup> groups() const;
    /// Those that are not worlds of the campaign.
    std::vector<LevelGroup> extras() const;

    /// The next in the same group, for a level outside the campaign.
    std::optional<std::filesystem::path> after(const std::filesystem::path& level) const;

    /// The level's key in the player's progress. It stays the same wherever the game is installed.
    std::string id_of(const std::filesystem::path& level) const;
};

}  // namespace coop
