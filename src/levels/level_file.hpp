// From a level file to a Level, or to everything that is wrong with it.
#pragma once

#include <filesystem>
#include <optional>
#include "game/level.hpp"
#include "levels/lesson/lesson.hpp"
#include "text/diagnostic.hpp"

namespace coop {

struct Loaded {
    std::optional<Level> level;  ///< Prepared. Present if there are no errors, or only those of a draft.
    std::vector<Diagnostic> diagnostics;
    std::vector<std::filesystem::path> other_files;  ///< What else it depends on: a map's tilesets and templates.
    Lesson lesson;                                   ///< Empty unless the level is a scene of a course.

    /// Whether there are no errors.
    bool ok() const { return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) == 0; }
};

/// `file_name` goes into the diagnostics, and names a level that has no `name`.
Loaded parse_level(std::string_view bytes, const std::string& file_name);

/// Whether a file in a folder is taken for a level. Not .json, which is more often a tileset or something else.
bool is_named_as_level(const std::filesystem::path& path);

/// Reads a level file or, if it is named as one, a Tiled map.
Loaded load_level(const std::filesystem::path& path);

/// For the editor, which shows a level however many mistakes it has.
struct PartialLevel {
    /// All that could be read, not prepared: it may have any number of chickens, and empty boxes. Absent if the text
    /// is not TOML or is beyond a limit.
    std::optional<Level> level;
    std::vector<Diagnostic> diagnostics;
    bool playable = false;  ///< There are no errors but those of a draft.
    double tile = 0;        ///< In pixels, unrounded.
    Lesson lesson;
};

PartialLevel read_partial_level(std::string_view bytes, const std::string& file_name);

}  // namespace coop
