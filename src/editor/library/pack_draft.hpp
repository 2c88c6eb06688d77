// A pack that the player is putting together. It is kept as a pack.toml under another name, which lists files of My
// levels and holds no copies, so each export has the levels as they then are.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "saves/pack/zip.hpp"

namespace coop {

struct PackDraft {
    std::filesystem::path file;  ///< Empty until it is first saved.
    std::string name, author;
    std::vector<std::string> levels;  ///< Names of files, in the order of play.
    std::string error;                ///< Why `file` could not be read. Such a draft is never saved.
};

/// In the order of their names.
std::vector<PackDraft> pack_drafts_in(const std::filesystem::path& folder);

/// Returns what went wrong, or an empty string.
[[nodiscard]] std::string save_pack_draft(PackDraft& draft, const std::filesystem::path& folder);

/// Follows a level's new name in every draft, or with an empty `to` takes the level out of them.
[[nodiscard]] std::string rename_in_pack_drafts(const std::filesystem::path& folder, const std::string& from,
                                                const std::string& to);

/// The zip of a draft whose levels have those texts.
FileContent zip_pack_draft(const PackDraft& draft, std::span<const std::string> texts);

}  // namespace coop
