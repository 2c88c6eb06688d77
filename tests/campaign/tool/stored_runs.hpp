// Where the two runs of each campaign level are kept, from the top of the project.
#pragma once

#include <filesystem>

namespace coop {

/// `level` is a path such as levels/1-yard/01-name.toml.
inline std::filesystem::path stored_run(const std::filesystem::path& level, const char* folder) {
    const std::filesystem::path world = level.parent_path();
    return (world.parent_path().parent_path() / folder / world.filename() / level.filename())
        .replace_extension(".keys");
}

/// The solver's win with every coin and chick, which proves the level.
inline std::filesystem::path proof_of(const std::filesystem::path& level) {
    return stored_run(level, "tests/campaign");
}

/// The tightened win that sets the gold time, and that players race.
inline std::filesystem::path ghost_of(const std::filesystem::path& level) { return stored_run(level, "assets/ghosts"); }

}  // namespace coop
