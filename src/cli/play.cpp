#include "app/play.hpp"

#include <unistd.h>

#include "app/menus/title.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/windowed.hpp"

namespace coop {
namespace {

/// Better found out now than after the run of a lifetime.
std::string why_not_recordable(const PlayOptions& options) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path file = fs::absolute(options.record, ignored);
    if (is_directory(file, ignored)) return "this is a folder: give the name of a file";
    return access(file.parent_path().c_str(), W_OK) == 0 ? ""
                                                         : "its folder is missing or read-only: choose another place";
}

}  // namespace

int play(const PlayOptions& options) {
    if (options.level.empty()) {
        if (!options.record.empty()) {
            print_error("coincoop", "--record needs a level: coincoop play LEVEL --record FILE");
            return exit_usage;
        }
        return run_windowed([&](App& app) {
            app.debug = options.debug;
            app.open<TitleScreen>();
        });
    }
    if (overwrites_level(options.record, options.level)) return exit_usage;
    Loaded loaded = load_level(options.level);
    print_diagnostics(loaded.diagnostics);
    if (!loaded.level) return exit_failure;
    if (const std::string fault = options.record.empty() ? "" : why_not_recordable(options); !fault.empty()) {
        print_error(options.record, fault);
        return exit_failure;
    }
    return run_windowed([&](App& app) {
        app.debug = options.debug;
        app.open<PlayScreen>(PlayRequest{options.level, std::move(loaded), options.record});
    });
}

}  // namespace coop
