// What the fuzz targets do with whatever their parser accepts.
#pragma once

#include <span>
#include <string_view>

#include "levels/level_file.hpp"
#include "saves/replay/replay.hpp"

namespace coop {

/// Each target defines this. It is called once for every input.
void fuzz(std::string_view bytes);

/// Ends the program, which the fuzzer reports as a finding, unless the `promise` is kept.
void require(bool kept, const char* promise);

/// Steps and draws the start of a run, and returns it as a replay. Large levels get fewer ticks.
Replay play_briefly(Level level, const State& first, std::span<const KeyRun> keys);

/// Prints the diagnostics to a string. If there is a level, plays it and checks that the run's replay verifies.
void exercise(const Loaded& loaded);

}  // namespace coop
