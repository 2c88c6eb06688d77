// Files that leave the player's folder or come into it: an export, an import, and bringing back what was set aside.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/new_file.hpp"
#include "saves/pack/contents.hpp"
#include "saves/store/store.hpp"

namespace coop {

/// Writes `bytes` under that name or, if another file has it, beside that one, unless they are already there.
[[nodiscard]] Written keep_beside(const std::filesystem::path& wanted, const std::string& bytes);

/// A zip that is laid out as the folder is, with what was set aside and what is waiting to be saved.
FileContent exported(const Store& store);

/// What an export holds, or one of the three JSON files by itself. It is empty if `path` is neither.
std::vector<PackFile> list_export(const std::filesystem::path& path);

struct Intake {
    int taken = 0;    ///< Files that are now in the folder, whole or in part.
    int renamed = 0;  ///< Those that had to go beside another of the same name.
    std::vector<Trouble> troubles;
};

/// Merges what can be merged, and keeps the rest beside any file that has its name. Doing it twice adds nothing.
Intake import_files(Store& store, std::vector<PackFile> files);

/// The files that were set aside under one ending.
struct SetAside {
    bool damaged = false;  ///< Otherwise a reset did it.
    int number = 0;
    std::vector<PackFile> files;  ///< By the names that they had before, so that importing them brings them back.
};

/// The resets and then the damaged files, each with the latest first.
std::vector<SetAside> list_set_aside(const Store& store);

}  // namespace coop
