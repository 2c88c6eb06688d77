// Naming, renaming, copying and deleting the player's levels. None of these ever takes the place of another file.
#pragma once

#include <string>

#include "editor/text/document.hpp"
#include "platform/new_file.hpp"

namespace coop {

/// What was typed for a level's name, without spaces round it or a ".toml" after it.
std::string level_name_from(std::string_view typed);

/// The file in `folder` for a level of that name, or why there can be none. It may be taken only by `own`.
Written place_for_level(const std::filesystem::path& folder, const std::string& name, const std::filesystem::path& own);

/// Whether the file is in `folder` or a folder beneath it, by whatever links either is named.
bool lies_within(const std::filesystem::path& file, const std::filesystem::path& folder);

/// The level in `folder` that has just those bytes. Of several, one with that file name comes first.
std::optional<std::filesystem::path> find_level(const std::filesystem::path& folder,
                                                const std::filesystem::path& file_name, std::string_view bytes);

/// Puts a level in `folder` under that file name or the next that is free, unless it is there already.
[[nodiscard]] Written keep_level(const std::filesystem::path& folder, const std::filesystem::path& file_name,
                                 std::string_view bytes);

/// Sets the level's `name`, unless its text cannot be read.
void name_level(Document& document, const std::string& name);

/// The level's `name`, or its file's if it has none or is too large to read within a frame.
std::string quick_level_name(const std::filesystem::path& level);

/// These change both the file's name and the `name` in it. A Tiled map's text is left to Tiled.
[[nodiscard]] Written rename_level(const std::filesystem::path& level, const std::string& name);
[[nodiscard]] Written duplicate_level(const std::filesystem::path& level, const std::string& name);

/// Returns what went wrong, or an empty string.
[[nodiscard]] std::string delete_level(const std::filesystem::path& level);

/// The text that a new level starts as.
std::string starter_level();

}  // namespace coop
