// What SDL knows of the machine: where files are, and which languages the player reads.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace coop {

/// The folder that holds `assets` and `levels`, found from the program's own place. Throws if there is none.
std::filesystem::path data_folder();

/// Where the player's files live, or an empty path if the system offers nowhere.
std::filesystem::path player_folder();

/// The same place, but without making the folder, for commands that only read.
std::filesystem::path player_folder_name();

/// Names such as "pt_BR", the most wanted first. None need be installed.
std::vector<std::string> system_locales();

}  // namespace coop
