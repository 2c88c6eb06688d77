// The levels on offer. Folders are listed afresh each time, so a level dropped into one appears at once.
#pragma once

#include <filesystem>
#include <optional>

#include "files/saves.hpp"

namespace coop {

struct Shelf {
    std::string title;
    bool in_campaign = false;  ///< Its folder's name starts with a digit.
    std::vector<std::filesystem::path> levels;
};

/// The level files directly in `folder`, by name.
std::vector<std::filesystem::path> levels_in(const std::filesystem::path& folder);

struct Catalogue {
    std::filesystem::path shipped, mine;

    /// One for each shipped folder, one for any loose files, and "My levels".
    std::vector<Shelf> shelves() const;
    std::vector<std::filesystem::path> campaign() const;

    /// The next in the campaign or on the same shelf.
    std::optional<std::filesystem::path> after(const std::filesystem::path& level) const;

    /// What progress knows a level by. It stays the same wherever the game is installed.
    std::string id_of(const std::filesystem::path& level) const;
};

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

/// The time to beat, or 0 if the level has no par: par for gold, half as much again for silver, and 2.5 times for
/// bronze.
std::int64_t ticks_for(Medal medal, std::int32_t par);
Medal medal_for(std::int32_t ticks, std::int32_t par);

/// What to show of a record: the unaided figures if there are any.
inline Best shown(const Record& record) { return record.unaided != Best{} ? record.unaided : record.assisted; }

}  // namespace coop
