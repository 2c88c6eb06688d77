// Choosing the language, and reading its file from the game's assets.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace coop {

/// The codes of the languages that are installed.
std::vector<std::string> installed_languages();

/// Switches to one of those. Returns a warning if its file has faults, or else an empty string.
std::string load_language(const std::string& code);

/// Switches to `asked`, or without that to the language chosen in Options, or else to the system's.
void start_language(const std::optional<std::string>& asked);

}  // namespace coop
