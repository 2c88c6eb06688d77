// The commands that draw to files: shot and film.
#include "cli/pictures.hpp"

#include <fmt/format.h>

#include <bit>

#include "app/play/run_view.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "game/players.hpp"
#include "lab/lab.hpp"
#include "platform/disk.hpp"
#include "render/hud.hpp"
#include "render/scene.hpp"
#include "saves/key_script.hpp"
#include "sdl/system.hpp"
#include "sdl/window.hpp"

namespace coop {
namespace {

/// What is wrong with the options for the lab, if anything.
std::string lab_mistake(const ShotOptions& options) {
    for (const std::string& name : options.layers) {
        if (layers_named({&name, 1}).on.none())
            return fmt::format("--layers: there is no layer '{}'; choose from {} or all", name,
                               fmt::join(layer_names, ", "));
    }
    if (!options.inspect.empty() && !parse_place(options.inspect))
        return "--inspect: write a place in the level as X,Y in pixels, such as 120,64";
    if (!std::has_single_bit(static_cast<unsigned>(options.zoom))) return "--zoom: choose 1, 2, 4 or 8";
    return options.whole && options.zoom > 1 ? "--zoom cannot go with --whole" : "";
}

int wrong_call(const std::string& message) {
    print_error("coincoop", message);
    return exit_usage;
}

void play_out(std::span<const KeyRun> script, ComparedRun& run, Scene& scene, Lab& lab) {
    for (const KeyRun stretch : script) {
        for (std::int32_t n = 0; n < stretch.ticks && run.now().status == Status::Playing; ++n) {
            lab.before_tick(run);
            run.advance(stretch.keys);
            lab.after_tick(run);
            scene.advance(run.level(), run.now(), run.scratch.events);
        }
    }
}

}  // namespace

int save_picture(const std::string& file, Rect area, float density, const std::function<void(Canvas&)>& draw) {
    const std::string error = write_file(file, take_picture(area, density, draw));
    if (error.empty()) return exit_success;
    print_error(file, error);
    return exit_failure;
}

int save_whole_picture(const std::string& file, Box bounds, const std::function<void(Canvas&, const View&)>& draw) {
    constexpr double longest_side = 8192, most_pixels = 16e6;
    const double w = to_pixels(bounds.w), h = to_pixels(bounds.h);
    const double zoom = std::min({1.0, longest_side / std::max(w, h), std::sqrt(most_pixels / (w * h))});
    const View view{in_pixels(bounds.corner()), static_cast<float>(zoom)};
    const Rect area{0, 0, std::max(1.F, std::round(view.size(bounds.w))),
                    std::max(1.F, std::round(view.size(bounds.h)))};
    return save_picture(file, area, 1, [&](Canvas& canvas) { draw(canvas, view); });
}

int shot(const ShotOptions& options) {
    if (const std::string mistake = lab_mistake(options); !mistake.empty()) return wrong_call(mistake);
    // The overlay shows what a tick did, so there must have been one.
    const bool is_blank = options.keys.empty() || options.keys == std::vector<std::string>{""};
    const KeysOption keys =
        read_keys_option(is_blank ? std::vector<std::string>{"none*1"} : options.keys, options.mistake);
    if (keys.status != exit_success) return keys.status;
    Loaded loaded = load_and_report(options.level);
    OutputGuard guard;
    guard.add_level(options.level, loaded);
    for (const std::string& file : keys.files) guard.add_input(file);
    if (!guard.claim(options.output, OutputKind::Picture)) return exit_usage;
    if (!loaded.ok()) return exit_failure;

    // The textbook goes by the level's cell size, since there it can change the run.
    if (options.mistake != Mistake::None && options.cell > 0) loaded.level->cell = options.cell * pixel;
    const auto shared_level = std::make_shared<const Level>(with_players(std::move(*loaded.level), keys.players));
    ComparedRun run(shared_level, start(*shared_level), {}, options.mistake);
    const Level& level = run.level();
    Scene scene(level, run.now());
    Lab lab;
    lab.layers = layers_named(options.layers);
    lab.cell = options.cell * pixel;
    lab.pan_zoom.zoom_by(std::countr_zero(static_cast<unsigned>(options.zoom)));
    play_out(keys.runs, run, scene, lab);
    if (const std::optional<Vec> place = parse_place(options.inspect); place && !lab.inspect_at(run, *place))
        return wrong_call(fmt::format("--inspect: nothing is at {} after tick {}", options.inspect, run.now().tick));

    const Frame frame{level, run.before(), run.now()};
    const auto draw = [&](Canvas& canvas, const View& camera) {
        const Stopwatch drawing;
        const View view = lab.view(camera, frame, canvas);
        scene.draw(canvas, view, frame);
        draw_right_chicken(canvas, scene, view, run, 1);
        const bool with_overlay = options.debug || lab.layers.on.any();
        if (with_overlay) lab.draw(canvas, run, frame, 0, drawing);
        if (!options.whole) draw_hud(canvas, level, run.now(), frame.place_chickens(view));
        scene.draw_labels(canvas, view, frame, canvas.area);
        if (!with_overlay) draw_mistake_notice(canvas, run);
        const bool has_begun = run.now().tick > idle_ticks_of(keys.runs) || run.now().status != Status::Playing;
        if (!options.whole && !has_begun && !lab.hides_hint() && options.mistake == Mistake::None)
            draw_hint(canvas, level, chickens_and_hazards(canvas, view, level, run.now()));
    };
    if (options.whole) return save_whole_picture(options.output, level.bounds, draw);
    const float density =
        std::min(static_cast<float>(options.width) / screen.w, static_cast<float>(options.height) / screen.h);
    return save_picture(options.output, screen, density,
                        [&](Canvas& canvas) { draw(canvas, scene.view(1, canvas.area, density)); });
}

int film(const FilmOptions& options) {
    std::optional<Replay> replay = load_replay_or_report(options.file);
    if (!replay) return exit_failure;

    App app(data_folder(), {});
    app.debug = options.debug;
    RunView view(app, ComparedRun(*replay));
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
