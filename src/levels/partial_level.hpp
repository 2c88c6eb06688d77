// Reading for the editor, which shows a level however many mistakes it has.
#pragma once

#include "levels/level_file.hpp"

namespace coop {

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
