// Maps from the Tiled editor, as levels.
#pragma once

#include <functional>

#include "levels/level_file.hpp"
#include "platform/disk.hpp"

namespace coop {

/// Fetches a tileset, a template or a project that a map uses.
using FileReader = std::function<FileContent(const std::filesystem::path&)>;

/// Lists the files in a folder, among which a map looks for its project.
using FolderLister = std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)>;

/// Whether the name ends in .tmx, .tmj, .json or .xml, in any letter case.
bool is_tiled_map(const std::filesystem::path& path);

/// Whether it is Tiled's XML or JSON, whatever its name. No level file can begin as those do.
bool holds_tiled_map(std::string_view bytes);

/// `file_name` goes into the diagnostics, names a level that has no `name`, and is where relative paths start.
Loaded parse_tiled(std::string_view bytes, const std::string& file_name, const FileReader& read,
                   const FolderLister& list = list_folder);

/// How to make a level of a map that was drawn for another game.
struct Adoption {
    std::vector<std::string> solid_layers;  ///< Whatever has no known type on these layers or groups is a wall.
    std::optional<Vec> start;               ///< The chicken's top-left corner, instead of any that the map gives.
};

struct Imported {
    std::optional<std::string> text;      ///< A level file, unless the map could not be read at all.
    std::vector<Diagnostic> diagnostics;  ///< About the map. To check the level as a whole, parse `text`.
};

Imported import_tiled(std::string_view bytes, const std::string& file_name, const FileReader& read,
                      const Adoption& adoption);

}  // namespace coop
