#include "app/frame.hpp"

#include <utility>

namespace coop {
namespace {

AudioOutput take_audio(App& app) {
    const Settings& settings = app.profile.settings;
    return {.sounds = std::exchange(app.sounds, {}),
            .tune = settings.music > 0 ? app.tune : std::nullopt,
            .effects_volume = settings.effects,
            .music_volume = settings.music};
}

WindowWishes wishes_of(const App& app) { return {.full_screen = app.profile.settings.full_screen}; }

}  // namespace

FrameOutput run_frame(App& app, const FrameInput& input, Canvas& canvas) {
    for (const Input& each : input.inputs) app.handle(each);

    // Input, move and resolve run here, once for each tick that is due. Render follows, once for them all.
    const bool changed = app.update(input.seconds);
    const bool drawn = (changed || input.must_draw) && !app.is_done();
    if (drawn) {
        canvas.commands.clear();
        app.draw(canvas);
    }
    return {drawn, !changed && !app.is_animated(), take_audio(app), wishes_of(app)};
}

}  // namespace coop
