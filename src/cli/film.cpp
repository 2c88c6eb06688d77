#include <fmt/format.h>

#include "app/run_view.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/pictures.hpp"
#include "sdl/folders.hpp"

namespace coop {

int film(const FilmOptions& options) {
    std::optional<Replay> replay = load_replay_or_report(options.file);
    if (!replay) return exit_failure;
    std::error_code ignored;  // If there is still no folder, saving the first frame says so.
    std::filesystem::create_directories(options.folder, ignored);

    App app(data_folder(), {});
    app.debug = options.debug;
    RunView view(app, Timeline(std::make_shared<const Level>(std::move(replay->level)), replay->first, replay->keys));
    const float density = static_cast<float>(options.width) / screen.w;
    const std::int32_t last = std::min(view.timeline().last_tick(), options.to);
    catch_interrupts();
    for (std::int32_t tick = replay->first.tick + 1; tick <= last && !interrupted(); ++tick) {
        view.seek(tick);
        app.sounds.clear();
        if (tick < options.from || tick % options.every != 0) continue;
        const std::string file = fmt::format("{}/{:06}.png", options.folder, tick);
        if (save_picture(file, screen, density, [&](Canvas& canvas) { view.draw(canvas, 1); }) != exit_success)
            return exit_failure;
    }
    return exit_success;
}

}  // namespace coop
