#include "fuzz/exercise.hpp"

#include <cstdio>
#include <cstdlib>

#include "game/players.hpp"
#include "lab/mistakes/compared_run.hpp"
#include "lab/overlay.hpp"
#include "render/hud.hpp"
#include "render/scene.hpp"

namespace coop {

void require(bool kept, const char* promise) {
    if (kept) return;
    std::fprintf(stderr, "Broken promise: %s\n", promise);
    std::abort();
}

Replay play_briefly(Level level, const State& first, std::span<const KeyRun> keys) {
    auto ticks_left = std::clamp<std::size_t>(10'000 / level.things.size(), 1, 60);
    ComparedRun run(std::make_shared<const Level>(std::move(level)), first);
    Scene scene(run.level(), run.now());
    Overlay overlay;
    for (const KeyRun stretch : keys) {
        for (int n = 0; n < std::min(stretch.ticks, 20) && ticks_left > 0 && run.now().status == Status::Playing; ++n) {
            --ticks_left;
            run.advance(stretch.keys);
            scene.advance(run.level(), run.now(), run.scratch.events);
            overlay.listen(run.now(), run.scratch.events);
        }
    }
    Canvas canvas;
    const View view = scene.view(0.5F, screen, 1);
    const Frame frame{run.level(), run.before(), run.now(), 0.5F};
    scene.draw(canvas, view, frame);
    overlay.draw({canvas, view, frame, run.scratch, run.player().id});
    draw_hud(canvas, run.level(), run.now(), frame.place_chickens(view));
    scene.draw_labels(canvas, view, frame, canvas.area);
    draw_hint(canvas, run.level(), chickens_and_hazards(canvas, view, run.level(), run.now()));
    return run.replay();
}

void exercise(const Loaded& loaded) {
    const std::string said = report(loaded.diagnostics, true);
    require(loaded.level || (!loaded.ok() && !said.empty()), "a level that is refused has an error");
    if (!loaded.level) return;

    // Of two to four chickens, the second and the third have keys of their own, and the fourth has none.
    constexpr auto keys = std::to_array<KeyRun>({{key::right | keys_for(1, key::left), 10},
                                                 {key::right | key::up | key::action | keys_for(2, key::right), 10},
                                                 {key::down | keys_for(1, key::right | key::action), 5},
                                                 {key::left | key::action | keys_for(2, key::up | key::action), 15},
                                                 {key::right | key::down | keys_for(1, key::up), 20}});
    const std::size_t players = 1 + loaded.level->things.size() % max_players;
    const Level level = with_players(*loaded.level, players);
    std::vector<KeyRun> played;
    for (const KeyRun run : keys) played.push_back({run.keys & (UINT32_MAX >> 8 * (max_players - players)), run.ticks});
    const LoadedReplay copy = parse_replay(format_replay(play_briefly(level, start(level), played)));
    require(copy.replay.has_value(), copy.error.c_str());
    require(!verify_replay(*copy.replay).divergence, "a replay repeats its run");
}

}  // namespace coop
