#include "cli/windowed.hpp"

#include <chrono>
#include <random>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/language.hpp"
#include "language/locale.hpp"
#include "sdl/folders.hpp"
#include "sdl/window.hpp"

namespace coop {

int run_windowed(const std::function<void(App&)>& open) {
    catch_interrupts();
    App app(data_folder(), player_folder());
    app.host.log = [](const std::string& message) { print_remark("coincoop", message); };
    app.host.today = [] { return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()); };
    app.host.random = [] { return std::random_device{}(); };
    app.host.languages = installed_languages();
    app.host.system_language = system_language(app.host.languages);
    app.host.load_language = [&app](const std::string& code) {
        if (const std::string warning = load_language(code); !warning.empty()) app.warn(warning);
    };
    app.host.export_file = [](const std::string& name, std::string_view bytes) {
        return write_under_free_name(downloads_folder() / name, bytes);
    };
    open(app);
    run_in_window(app, interrupted);
    return app.failed ? exit_failure : exit_success;
}

}  // namespace coop
