// The arguments that several commands share. Each reports its own errors.
#pragma once

#include <optional>

#include "cli/commands.hpp"
#include "levels/level_file.hpp"
#include "saves/replay/replay.hpp"

namespace coop {

/// Loads a level and prints its diagnostics.
Loaded load_and_report(const std::string& path);

/// Whether the file holds a replay, whatever it is named. A pipe is not looked into, as it cannot be read twice.
bool is_replay_file(const std::string& path);

std::optional<Replay> load_replay_or_report(const std::string& file);

struct KeysOption {
    std::vector<KeyRun> runs;
    int status = exit_success;       ///< What to exit with, if it is not success.
    std::vector<std::string> files;  ///< Those that scripts came from.
    std::size_t players = 1;
};

/// Reads each `--keys`: one player's script, or `@FILE`.
KeysOption read_keys_option(std::span<const std::string> arguments, Mistake mistake);

/// Reports a mistake that is asked for with several players, which the textbook's methods know nothing of.
bool refuses_mistake(Mistake mistake, std::size_t players);

/// Reads X,Y in pixels, within the limits. It reports nothing.
std::optional<Vec> parse_place(const std::string& text);

}  // namespace coop
