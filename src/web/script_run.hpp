// What `coincoop simulate` does, for the tests and the benchmark that compare a browser with the native build.
#pragma once

#include <string>

namespace coop {

struct ScriptRun {
    std::string error;  ///< The first fault in the level or the keys. Then the rest is empty.
    std::string status, hash;
    int tick = 0;
    double seconds = 0;  ///< Spent in the ticks alone.
};

/// `level` and `keys` are the texts, not the names, of a level file and a key script.
ScriptRun run_script(const std::string& level, const std::string& keys);

}  // namespace coop
