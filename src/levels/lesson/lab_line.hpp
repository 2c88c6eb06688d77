// The comment that makes a level a scene of the lab: `# lab: moves trail`, on its first line.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/units.hpp"
#include "text/diagnostic.hpp"

namespace coop {

/// In the order of the lab's `Layer`.
constexpr Names<10> layer_names{"moves", "trail", "log", "inspect", "heat", "pairs", "cost", "time", "axes", "keys"};

/// The words of the level's lab line, in lower case. None unless the level is in a folder called "lab".
std::vector<std::string> read_lab_line(const std::filesystem::path& level);

/// Warns of a lab line in `text` that is misspelt or misplaced, and of the words in one that the lab does not know.
void check_lab_line(std::string_view text, const std::filesystem::path& level, Findings& findings);

}  // namespace coop
