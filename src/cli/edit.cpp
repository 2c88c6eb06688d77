#include "app/library/my_levels.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/windowed.hpp"
#include "editor/storage.hpp"

namespace coop {

int edit(const EditOptions& options) {
    if (const std::string fault = why_not_editable(options.level); !fault.empty()) {
        print_error(options.level, fault);
        return exit_failure;
    }
    return run_windowed([&](App& app) { open_editor(app, options.level); });
}

}  // namespace coop
