#include "cli/windowed.hpp"

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "sdl/folders.hpp"
#include "sdl/window.hpp"

namespace coop {

int run_windowed(const std::function<void(App&)>& open) {
    catch_interrupts();
    App app(data_folder(), player_folder());
    app.host.log = [](const std::string& message) { print_remark("coincoop", message); };
    open(app);
    run_in_window(app, interrupted);
    return app.failed ? exit_failure : exit_success;
}

}  // namespace coop
