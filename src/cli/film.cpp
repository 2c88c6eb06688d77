#include <fmt/format.h>

#include "app/play/run_view.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/pictures.hpp"
#include "sdl/folders.hpp"

namespace coop {

int film(const FilmOptions& options) {
    std::optional<Replay> replay = load_replay_or_report(options.file);
    if (!replay) return exit_failure;

    App app(data_folder(), {});
    app.debug = options.debug;
    RunView view(app, Timeline(*replay));
    const float density = static_cast<float>(options.width) / screen.w;
    const std::int32_t last = std::min(view.timeline().last_tick(), options.to);
    const std::int64_t earliest = std::max(options.from, replay->first.tick + 1);
    const std::int64_t first_frame = (earliest + options.every - 1) / options.every * options.every;
    if (first_frame > last) {
        print_error(options.file, fmt::format("there is no frame to draw: the replay runs from tick {} to tick {}; "
                                              "change --from, --to or --every",
                                              replay->first.tick, view.timeline().last_tick()));
        return exit_usage;
    }

    const auto file_of = [&](std::int64_t tick) {
        return (std::filesystem::path(options.folder) / fmt::format("{:06}.png", tick)).string();
    };
    OutputGuard guard;
    guard.add_input(options.file);
    for (std::int64_t tick = first_frame; tick <= last; tick += options.every) {
        if (!guard.claim(file_of(tick), OutputKind::Picture)) return exit_usage;
    }
    std::error_code ignored;  // If there is still no folder, saving the first frame says so.
    std::filesystem::create_directories(options.folder, ignored);
    catch_interrupts();
    for (std::int32_t tick = replay->first.tick + 1; tick <= last && !interrupted(); ++tick) {
        view.seek(tick);
        app.sounds.clear();
        if (tick < options.from || tick % options.every != 0) continue;
        if (save_picture(file_of(tick), screen, density, [&](Canvas& canvas) { view.draw(canvas, 1); }) != exit_success)
            return exit_failure;
    }
    return exit_success;
}

}  // namespace coop
