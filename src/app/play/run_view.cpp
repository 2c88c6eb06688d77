#include "app/play/run_view.hpp"

#include <algorithm>
#include <utility>

#include "render/boss_fight.hpp"
#include "ui/controls.hpp"

namespace coop {

RunView::RunView(App& app, ComparedRun timeline)
    : app_(app), timeline_(std::move(timeline)), scene_(timeline_.level(), timeline_.now()) {
    lab.layers = layers_named(app.profile.settings.layers);
    lab.begin(timeline_, false);
}

void RunView::begin(ComparedRun timeline, bool keep_view) {
    const bool same_level = timeline.shared_level() == timeline_.shared_level();
    const bool same_framing =
        timeline.level().bounds == timeline_.level().bounds && timeline.level().zoom == timeline_.level().zoom;
    timeline_ = std::move(timeline);
    hit_.reset();
    frozen_ticks_ = 0;
    lab.begin(timeline_, same_level);
    if (!same_level) slow_notice_.clear();
    const Camera camera = scene_.camera;
    if (same_level) scene_.cut_to(timeline_.level(), state());
    if (!same_level) scene_ = Scene(timeline_.level(), state());
    if (keep_view && same_framing) scene_.camera = camera;
}

void RunView::advance(Keys keys) {
    if (state().status != Status::Playing) return advance_particles();
    lab.forget_after(state().tick);
    if (app_.debug) lab.before_tick(timeline_);
    timeline_.advance(keys);
    present_tick();
}

bool RunView::spends_tick_frozen() { return frozen_ticks_ > 0 && --frozen_ticks_ > 0; }

void RunView::seek(std::int32_t tick) {
    const std::int32_t from = state().tick;
    tick = std::clamp(tick, timeline_.first().tick, timeline_.last_tick());
    if (tick == from || (tick > from && state().status != Status::Playing)) return;
    if (tick == from + 1) {
        if (app_.debug) lab.before_tick(timeline_);
        timeline_.seek(tick);
        return present_tick();
    }
    hit_.reset();
    frozen_ticks_ = 0;
    timeline_.scratch.broadphase = Broadphase::Grid;  // Skipped ticks are not shown, so use the faster broadphase.
    timeline_.seek(tick);
    const Camera camera = scene_.camera;
    scene_.cut_to(timeline_.level(), state());
    const Rect area = area_in(app_.display);
    // Stepping back one tick leaves the camera alone, so that the picture does not jump.
    const bool in_sight = std::ranges::all_of(state().players, [&](const Player& each) {
        return area.grown(-100).overlaps(camera.view(1, area).place(box_of(timeline_.level(), state(), each.id)));
    });
    if (tick == from - 1 && in_sight) scene_.camera = camera;
    if (app_.debug) lab.rerun_tick(timeline_);
}

void RunView::present_tick() {
    const std::span<const Event> events = timeline_.scratch.events;
    follow_hit(events);
    frozen_ticks_ = app_.debug ? 0 : freeze_after(timeline_.level(), events);
    Camera standing = scene_.camera;
    standing.rest();
    scene_.advance(timeline_.level(), state(), events);
    if (hit_) scene_.camera = standing;
    event_sounds_.add(timeline_.level(), state().tick, events, app_.sounds);
    for (const Player& each : state().players) pitch_coins_by_streak(timeline_.level(), each, app_.sounds);
    add_ticking(timeline_.level(), state(), app_.sounds);
    if (app_.debug) lab.after_tick(timeline_);
}

// The view is never held for longer than the chicken is, nor while another plays on, so nobody steers blind. The
// overlay shows every tick as it is.
void RunView::follow_hit(std::span<const Event> events) {
    constexpr std::int32_t longest = ticks_per_second / 4;
    for (const Event& event : events) {
        if (event.what != Happened::Hurt || state().players.size() > 1 || hit_) continue;
        State seen = timeline_.before();
        seen.bodies[event.player].corner = event.chicken.corner();
        if (event.thing < seen.bodies.size()) seen.bodies[event.thing].corner = event.box.corner();
        seen.players[event.player].hold_ticks = player().hold_ticks;
        hit_ = Hit{std::move(seen), state().tick + std::min(longest, player().hold_ticks)};
    }
    if (hit_ && (state().tick >= hit_->shown_until || state().status != Status::Playing || app_.debug)) hit_.reset();
}

Lab::Reply RunView::handle(const Input& input) {
    if (app_.toggles_overlay(input)) {
        toggle_overlay();
        return {.taken = true};
    }
    // A key that is bound to an action never reaches the lab.
    const bool shortcut = input.type == Input::KeyDown && (input.ctrl || input.alt);
    if (!app_.debug || shortcut || app_.bound_action(input)) return {};
    Lab::Reply reply = lab.handle(input, timeline_);
    if (reply.toggled) save_layer_setting(*reply.toggled);
    if (!reply.message.empty()) app_.tell(reply.message);
    return reply;
}

void RunView::toggle_overlay() {
    app_.debug = !app_.debug;
    hit_.reset();
    if (app_.debug) return lab.rerun_tick(timeline_);
    lab.pan_zoom = {};
    timeline_.scratch.broadphase = Broadphase::Grid;
    timeline_.scratch.cell = 0;
}

void RunView::save_layer_setting(Layer layer) {
    std::vector<std::string>& names = app_.profile.settings.layers;
    const std::string name(layer_names[static_cast<std::size_t>(layer)]);
    std::erase(names, name);
    if (lab.layers.has(layer)) names.push_back(name);
    app_.profile.save_settings();
}

void RunView::count_frame(double seconds) {
    ++frames_;
    if ((frames_seconds_ += seconds) < 0.5) return;
    fps_ = static_cast<float>(frames_ / frames_seconds_);
    frames_ = 0;
    frames_seconds_ = 0;
}

void RunView::follow_speed(const Clock& clock) {
    slow_notice_.follow(clock, timeline_.level(), state(), drawn_view_.covering(app_.display.area));
}

Rect RunView::area_in(const Canvas& canvas) const {
    return {canvas.area.x, canvas.area.y, canvas.area.w, std::max(canvas.area.h / 2, canvas.area.h - covered_foot)};
}

void RunView::draw(Canvas& canvas, float between, const Timeline* ghost, HudNotes hud) {
    if (frozen_ticks_ > 0) between = 1;
    scene_.shake = app_.profile.settings.shake;
    scene_.flashes = app_.profile.settings.flashes;
    scene_.hat = hat_with_id(app_.profile.settings.hat);
    hud.seating = seating;
    const auto frame_of = [&](const Timeline& run) {
        return Frame{run.level(), run.before(), run.now(), run.now().status == Status::Playing ? between : 1, seating};
    };
    const Frame frame = hit_ ? Frame{timeline_.level(), hit_->state, hit_->state, between} : frame_of(timeline_);
    View view = scene_.view(between, area_in(canvas), canvas.density);
    std::optional<Stopwatch> drawing;
    if (app_.debug) {
        drawing.emplace();
        view = lab.view(view, frame, canvas);
    }
    drawn_view_ = view;
    chickens_on_screen_ = frame.place_chickens(view);
    scene_.draw(canvas, view, frame);
    if (ghost != nullptr && ghost->now().status == Status::Playing && state().status == Status::Playing)
        scene_.draw_ghost(canvas, view, frame_of(*ghost));
    draw_right_chicken(canvas, scene_, view, timeline_, frame.between);
    if (drawing) lab.draw(canvas, timeline_, frame, fps_, *drawing, hud);
    draw_hud(canvas, frame.level, state(), chickens_on_screen_, hud);
    scene_.draw_labels(canvas, view, frame, area_in(canvas));
    if (!drawing) draw_mistake_notice(canvas, timeline_, chickens_on_screen_);
    slow_notice_.draw(canvas, frame.level, chickens_on_screen_);
}

}  // namespace coop
