#pragma once

#include <filesystem>

namespace coop {

/// The folder that holds `assets` and `levels`, found from the program's own place. Throws if there is none.
std::filesystem::path data_folder();

/// Where the player's files live, or an empty path if the system offers nowhere.
std::filesystem::path player_folder();

/// The same place, but without making the folder, for commands that only read.
std::filesystem::path player_folder_name();

/// The desktop's folder for downloads, whatever it is called in the player's language, or else their home folder.
std::filesystem::path downloads_folder();

}  // namespace coop
