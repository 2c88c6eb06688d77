#include "app/frame.hpp"

#include <utility>

#include "render/touch_words.hpp"

namespace coop {
namespace {

AudioOutput take_audio(App& app, bool minimised) {
    const Settings& settings = app.profile.settings;
    if (minimised) app.sounds.clear();
    return {.sounds = std::exchange(app.sounds, {}),
            .tune = settings.music > 0 ? app.tune : std::nullopt,
            .effects_volume = settings.effects,
            .music_volume = settings.music,
            .paused = minimised};
}

WindowWishes wishes_of(const App& app) {
    const Screen* top = app.top();
    const bool in_play = top != nullptr && top->is_animated();
    return {.full_screen = app.profile.settings.full_screen,
            .text_input = top != nullptr && top->wants_text(),
            .text_caret = top != nullptr ? top->text_caret() : Rect{},
            .pointer = !in_play || top->wants_pointer() || app.debug ||
                       app.is_pointer_in_use(),  // The lab inspects what is under it.
            .screensaver = !in_play};
}

}  // namespace

FrameOutput run_frame(App& app, const FrameInput& input, Canvas& canvas) {
    app.now = input.now;
    if (input.resized) app.profile.settings.window = *input.resized;
    const bool words_changed = input.by_touch != has_touch_words();
    use_touch_words(input.by_touch);
    for (const Input& each : input.inputs) app.handle(each);

    // Input, move and resolve run here, once for each tick that is due. Render follows, once for them all.
    const bool changed = app.update(input.seconds);
    const bool drawn = (changed || words_changed || input.must_draw) && !app.is_done();
    if (drawn) {
        canvas.commands.clear();
        app.draw(canvas);
    }
    return {drawn, !changed && !app.is_animated(), take_audio(app, input.minimised), wishes_of(app),
            std::exchange(app.copied, {})};
}

}  // namespace coop
