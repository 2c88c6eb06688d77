// The arguments that several commands share. Each reports its own errors.
#pragma once

#include <optional>

#include "cli/commands.hpp"
#include "files/replay/replay.hpp"

namespace coop {

/// Prints the level's diagnostics, and returns it unless any is an error.
std::optional<Level> load_or_report(const std::string& path);

std::optional<Replay> load_replay_or_report(const std::string& file);

/// Whether writing `output` would destroy the level that was read.
bool overwrites_level(const std::string& output, const std::string& level);

struct KeysOption {
    std::vector<KeyRun> runs;
    int status = exit_success;  ///< What to exit with, if it is not success.
};

/// Reads `--keys`: a script, or `@FILE`.
KeysOption read_keys_option(const std::string& argument);

/// Reads X,Y in pixels, within the limits. It reports nothing.
std::optional<Vec> parse_place(const std::string& text);

}  // namespace coop
