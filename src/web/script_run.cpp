#include "web/script_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "game/step.hpp"
#include "levels/level_file.hpp"
#include "saves/key_script.hpp"

namespace coop {

ScriptRun run_script(const std::string& level, const std::string& keys) {
    const KeyScript script = parse_key_script(keys, "keys");
    if (script.error) return {.error = script.error->message};
    const Loaded loaded = parse_level(level, "level.toml");
    if (!loaded.ok() || !loaded.level)
        return {.error = std::ranges::find(loaded.diagnostics, Severity::Error, &Diagnostic::severity)->message};

    State state = start(*loaded.level);
    Scratch scratch;
    const auto began = std::chrono::steady_clock::now();
    for (const KeyRun run : script.runs) {
        for (std::int32_t n = 0; n < run.ticks && state.status == Status::Playing; ++n)
            step(*loaded.level, state, run.keys, scratch);
    }
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    return {.status = std::string(status_names[static_cast<std::size_t>(state.status)]),
            .hash = fmt::format("{:016x}", hash(state)),
            .tick = static_cast<int>(state.tick),
            .seconds = spent.count()};
}

}  // namespace coop
