#include <fmt/format.h>

#include "app/replays/replay_screen.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/state_line.hpp"
#include "cli/windowed.hpp"

namespace coop {

int replay(const ReplayOptions& options) {
    std::optional<Replay> loaded = load_replay_or_report(options.file);
    if (!loaded) return exit_failure;
    return run_windowed([&](App& app) {
        app.debug = options.debug;
        app.open<ReplayScreen>(std::move(*loaded));
    });
}

int verify(const ReplayOptions& options) {
    const std::optional<Replay> loaded = load_replay_or_report(options.file);
    if (!loaded) return exit_failure;
    const Verified result = verify_by_its_rules(*loaded);
    if (loaded->mistake != Mistake::None) {
        const std::string note = fmt::format("this run was played with the mistake '{}'", name_of(loaded->mistake));
        print_diagnostics(std::array{Diagnostic{Severity::Note, {}, note}});
    }
    print(state_line(loaded->level, result.last, result.checks, false));
    const int status = finish_printing();
    if (!result.divergence) return status;
    print_error(options.file,
                fmt::format("the run differs from the recording: they agree at tick {} but not at tick {}. The file is "
                            "whole and still plays, so a rule has changed since it was made",
                            result.divergence->agreed, result.divergence->differs));
    return exit_failure;
}

}  // namespace coop
