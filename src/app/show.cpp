#include "app/show.hpp"

#include "render/hud.hpp"

namespace coop {

Show::Show(App& app, Timeline timeline)
    : app_(app), timeline_(std::move(timeline)), scene_(timeline_.level(), timeline_.now()) {}

void Show::begin(Timeline timeline, bool keep_view) {
    const bool same_level = timeline.shared_level() == timeline_.shared_level();
    const bool same_bounds = timeline.level().bounds == timeline_.level().bounds;
    timeline_ = std::move(timeline);
    overlay_.clear();
    const Camera camera = scene_.camera;
    if (same_level) scene_.cut_to(timeline_.level(), state());
    if (!same_level) scene_ = Scene(timeline_.level(), state());
    if (keep_view && same_bounds) scene_.camera = camera;
}

void Show::advance(Keys keys) {
    if (state().status != Status::Playing) return linger();
    timeline_.advance(keys);
    present_tick();
}

void Show::seek(std::int32_t tick) {
    const std::int32_t from = state().tick;
    timeline_.seek(tick);
    if (state().tick == from + 1) return present_tick();
    if (state().tick == from) return;
    scene_.cut_to(timeline_.level(), state());
    overlay_.clear();
    overlay_.listen(state(), timeline_.scratch.events);
}

void Show::present_tick() {
    const std::span<const Event> events = timeline_.scratch.events;
    scene_.advance(timeline_.level(), state(), events);
    listener_.hear(timeline_.level(), state().tick, events, app_.sounds);
    if (app_.debug) overlay_.listen(state(), events);
}

bool Show::toggle_overlay(const Input& input) {
    if (!input.is_press(scan::f(1)) && !input.is_press(scan::backquote)) return false;
    app_.debug = !app_.debug;
    overlay_.clear();
    overlay_.listen(state(), timeline_.scratch.events);
    return true;
}

void Show::count_frame(double seconds) {
    ++frames_;
    if ((frames_seconds_ += seconds) < 0.5) return;
    fps_ = static_cast<float>(frames_ / frames_seconds_);
    frames_ = 0;
    frames_seconds_ = 0;
}

void Show::draw(Canvas& canvas, float between, const Timeline* ghost, std::int64_t best_score) {
    scene_.shake = app_.profile.settings.shake;
    scene_.flashes = app_.profile.settings.flashes;
    const View view = scene_.view(between, canvas.density);
    const auto frame_of = [&](const Timeline& run) {
        return Frame{run.level(), run.before(), run.now(), run.now().status == Status::Playing ? between : 1};
    };
    const Frame frame = frame_of(timeline_);
    scene_.draw(canvas, view, frame);
    if (ghost != nullptr && ghost->now().status == Status::Playing && state().status == Status::Playing)
        scene_.draw_ghost(canvas, view, frame_of(*ghost));
    if (app_.debug) overlay_.draw(canvas, view, frame, timeline_.scratch, fps_);
    draw_hud(canvas, frame.level, state(), best_score);
    if (with_hint) draw_hint(canvas, frame.level, state(), frame.place(view, chicken_id));
}

}  // namespace coop
