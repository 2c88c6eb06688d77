// Keeps a command from writing over its inputs, its other outputs, the player's files, or a file of another kind.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "levels/level_file.hpp"
#include "run/timeline.hpp"

namespace coop {

enum class OutputKind : std::uint8_t { Replay, Picture, Pack };

/// Knows a file by what it is, so a link to it or another spelling of its path is the same file.
class OutputGuard {
public:
    /// It knows the player's files from the start.
    OutputGuard();

    void add_input(const std::filesystem::path& file);

    /// A level and, if it is a Tiled map, its tilesets and templates.
    void add_level(const std::filesystem::path& file, const Loaded& loaded);

    /// For a command that also prints, in case that has been sent to a file.
    void add_standard_output();

    /// Whether `output` is one of the files added or claimed so far, or has a name that the game may need for its own.
    /// Reports it if so.
    bool is_taken(const std::filesystem::path& output) const;

    /// Takes `output` for a file of that kind, or reports why it must be left alone. An empty name is no output.
    [[nodiscard]] bool claim(const std::filesystem::path& output, OutputKind kind);

private:
    void add(const std::filesystem::path& file, const std::string& role);

    std::filesystem::path player_folder_;
    std::map<std::string, std::string> roles_;  ///< What each file is to the command, under each of its identities.
};

/// Plays `keys` from the level's start and writes the run as a replay, or reports why not and returns false.
[[nodiscard]] bool save_replay(const std::string& file, const Level& level, std::span<const KeyRun> keys,
                               RunRules rules = {});

}  // namespace coop
