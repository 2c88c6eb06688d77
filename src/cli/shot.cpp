#include "app/timeline.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/pictures.hpp"
#include "render/hud.hpp"
#include "render/overlay.hpp"
#include "render/scene.hpp"

namespace coop {

int shot(const ShotOptions& options) {
    if (overwrites_level(options.output, options.level)) return exit_usage;
    // The overlay shows what a tick did, so there must have been one.
    const KeysOption keys = read_keys_option(options.keys.empty() ? "none*1" : options.keys);
    if (keys.status != exit_success) return keys.status;
    std::optional<Level> loaded = load_or_report(options.level);
    if (!loaded) return exit_failure;

    Timeline run(std::make_shared<const Level>(std::move(*loaded)));
    const Level& level = run.level();
    run.scratch.cell = options.cell * pixel;
    Scene scene(level, run.now());
    Overlay overlay;
    for (const KeyRun stretch : keys.runs) {
        for (std::int32_t n = 0; n < stretch.ticks && run.now().status == Status::Playing; ++n) {
            run.advance(stretch.keys);
            scene.advance(level, run.now(), run.scratch.events);
            overlay.listen(run.now(), run.scratch.events);
        }
    }

    const Frame frame{level, run.before(), run.now()};
    const auto draw = [&](Canvas& canvas, const View& view) {
        scene.draw(canvas, view, frame);
        if (options.debug) overlay.draw(canvas, view, frame, run.scratch, 0);
    };
    if (options.whole) return save_whole_picture(options.output, level.bounds, draw);
    const float density = letterbox(static_cast<float>(options.width), static_cast<float>(options.height)).w / screen.w;
    return save_picture(options.output, screen, density, [&](Canvas& canvas) {
        const View view = scene.view(1, density);
        draw(canvas, view);
        draw_hud(canvas, level, run.now());
        draw_hint(canvas, level, run.now(), frame.place(view, chicken_id));
    });
}

}  // namespace coop
