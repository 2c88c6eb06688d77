#include "app/replays/replay_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/play/run_recorder.hpp"
#include "app/replays/race.hpp"
#include "app/replays/replay_list.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"

namespace coop {
namespace {

constexpr Rect panel{20, 640, 1240, 76}, bar{140, 651, 1000, 10};
constexpr int jump_ticks = 5 * ticks_per_second, most_doublings = 3, pad_y = 3;

Rect tool_place(std::size_t n, std::size_t tools) {
    return {panel.right() - 4 - 112 * static_cast<float>(tools - n), 673, 106, 39};
}

}  // namespace

ReplayScreen::ReplayScreen(App& app, Replay replay)
    : AppScreen(app),
      replay_(std::move(replay)),
      can_race_(can_race(replay_)),
      overlay_before_(app.debug),
      view_(app, ComparedRun(replay_)) {
    view_.lab.in_play = false;
}

bool ReplayScreen::at_end() const {
    return view_.state().status != Status::Playing || view_.state().tick == timeline().last_tick();
}

void ReplayScreen::toggle_pause() {
    paused_ = !paused_ && !at_end();
    if (at_end()) seek(0);
}

void ReplayScreen::step_by(int ticks) {
    paused_ = true;
    seek(view_.state().tick + ticks);
}

void ReplayScreen::change_speed(int doublings) {
    doublings_ = std::clamp(doublings_ + doublings, -most_doublings, most_doublings);
}

void ReplayScreen::race() {
    winding_ = 0;
    dragging_ = false;
    paused_ |= can_race_;
    open_race(app, replay_);
}

void ReplayScreen::seek(std::int32_t tick) {
    sought_ = std::clamp(tick, timeline().first().tick, timeline().last_tick());
    go_on_seeking();
}

// A tick that has never been reached has no keyframe near it, so the way there is run a share each frame, and the
// window keeps answering.
void ReplayScreen::go_on_seeking() {
    const std::int32_t wanted = position();
    view_.seek(timeline().next_stop_towards(wanted));
    if (view_.state().tick == wanted || at_end()) sought_.reset();
}

std::vector<ReplayScreen::Tool> ReplayScreen::tools() {
    // Translators: these are small buttons under a replay, each with the name of its key.
    std::vector<Tool> all{{paused_ || at_end() ? tr_in("a replay", "Play") : tr_in("a replay", "Pause"),
                           tr_in("a key on the keyboard", "Space"), "A", [this] { toggle_pause(); }},
                          {tr("Step back"), tr("Comma"), "LB", [this] { step_by(-1); }},
                          {tr("Step on"), tr("Dot"), "RB", [this] { step_by(1); }},
                          {tr("Slower"), "↓", "↓", [this] { change_speed(-1); }},
                          {tr("Faster"), "↑", "↑", [this] { change_speed(1); }},
                          {tr("Overlay"), "F1", tr_in("a gamepad's button", "Back"), [this] {
                               view_.handle({Input::KeyDown, scan::f(1)});
                           }}};
    if (can_race_) all.push_back({tr("Race"), "Enter", "X", [this] { race(); }});
    all.push_back({tr("Save"), "Ctrl+S", "Y", [this] { save_to_replays(app, replay_); }});
    all.push_back({tr("Close"), "Esc", "B", [this] { app.close(); }});
    return all;
}

void ReplayScreen::handle(const Input& input) {
    const bool on_panel = input.type == Input::PointerDown && panel.holds(input.at);
    const Lab::Reply reply = on_panel ? Lab::Reply{} : view_.handle(input);
    if (reply.go_to) {
        paused_ = true;
        seek(*reply.go_to);
    }
    if (reply.taken) return;
    wind(input);
    if (input.type == Input::KeyDown || input.type == Input::PadDown) return press(input);
    point(input);
}

void ReplayScreen::press(const Input& input) {
    constexpr int no_button = -1;
    const std::int32_t tenth = std::max(1, (timeline().last_tick() - timeline().first().tick) / 10);
    if (input.is_down(scan::left, pad::left)) seek(position() - jump_ticks);
    if (input.is_down(scan::right, pad::right)) seek(position() + jump_ticks);
    if (input.is_down(scan::page_up, no_button)) seek(position() - tenth);
    if (input.is_down(scan::page_down, no_button)) seek(position() + tenth);
    if (input.is_down(scan::home, no_button) || input.is_down(scan::letter('r'), no_button)) seek(0);
    if (input.is_down(scan::end, no_button)) seek(timeline().last_tick());
    if (input.is_down(scan::up, pad::up)) change_speed(1);
    if (input.is_down(scan::down, pad::down)) change_speed(-1);
    if (input.is_down(scan::comma, pad::left_shoulder)) step_by(-1);
    if (input.is_down(scan::period, pad::right_shoulder)) step_by(1);
    if (input.repeat) return;
    if (input.is_down(scan::space, pad::a) || input.is_down(scan::letter('p'), pad::start)) toggle_pause();
    if (input.is_down(scan::escape, pad::b)) app.close();
    if (input.is_enter() || input.is_down(scan::enter, pad::x)) race();
    if (input.type == Input::PadDown ? input.code == pad_y : input.ctrl && input.letter == 's')
        save_to_replays(app, replay_);
}

void ReplayScreen::wind(const Input& input) {
    if (input.ends(winding_press_)) winding_ = 0;
    if (!input.is_pad_button()) return;
    const int way = input.code == pad::left_trigger || input.code == pad::stick_left     ? -1
                    : input.code == pad::right_trigger || input.code == pad::stick_right ? 1
                                                                                         : 0;
    if (way == 0 || input.type != Input::PadDown) return;
    winding_ = way;
    winding_press_ = input;
}

void ReplayScreen::point(const Input& input) {
    if (input.type == Input::PointerMove) pointer_ = input.at;
    if (input.type == Input::PointerUp || input.type == Input::FocusLost) dragging_ = false;
    const bool clicked = input.type == Input::PointerDown && input.code == mouse::left;
    if (clicked) {
        const std::vector<Tool> all = tools();
        for (std::size_t n = 0; n < all.size(); ++n) {
            if (tool_place(n, all.size()).holds(input.at)) return all[n].use();
        }
        dragging_ = bar.grown(has_touch_words() ? 40 : 12).holds(input.at);
        if (!dragging_ && !panel.holds(input.at)) toggle_pause();
    }
    if (dragging_ && (clicked || input.type == Input::PointerMove))
        seek(timeline().tick_at((input.at.x - bar.x) / bar.w));
}

bool ReplayScreen::update(double seconds, bool /*on_top*/) {
    app.tune = tune_of(timeline().level());
    if (winding_ != 0) {
        // Any replay is crossed in ten seconds or less.
        const double rate = std::max(4.0 * ticks_per_second, (timeline().last_tick() - timeline().first().tick) / 10.0);
        seek(position() + winding_ * static_cast<std::int32_t>(std::ceil(rate * std::min(seconds, 0.05))));
        return true;
    }
    if (sought_) {
        go_on_seeking();
        return true;
    }
    if (!is_running() || dragging_) return view_.needs_redraw();
    view_.count_frame(seconds);
    clock_.run(seconds, std::ldexp(1.0, doublings_), app.now, [&] {
        if (at_end()) view_.advance_particles();
        if (!at_end()) view_.seek(view_.state().tick + 1);
    });
    view_.follow_speed(clock_);
    return true;
}

std::string ReplayScreen::pace() const {
    // Translators: of a replay.
    if (sought_) return tr("Seeking");
    if (at_end()) return tr("The end");
    return paused_ ? tr("Paused") : tr("Speed {times}x", {{"times", fmt::format("{}", std::ldexp(1.0, doublings_))}});
}

void ReplayScreen::draw(Canvas& canvas) {
    // As in play, the clock starts at the first key.
    if (timeline().first().tick == 0) view_.idle_ticks = std::min(view_.state().tick, idle_ticks_of(replay_.keys));
    view_.draw(canvas, paused_ || dragging_ || sought_ || winding_ != 0 || at_end() ? 1 : clock_.between());
    const float y = bar.centre().y;
    canvas.fill(panel, ink::outline.faded(0.88F * opacity_over(panel, view_.chicken_on_screen())), 16);
    canvas.fill(bar, ink::soft, 5);
    canvas.fill({bar.x, bar.y, bar.w * timeline().share_played(), bar.h}, ink::gold, 5);
    canvas.sprite({{"coin", 0}, around({bar.x + bar.w * timeline().share_at(position()), y}, 24, 24)});
    canvas.text(clock_text(view_.state().tick), {panel.x + 18, y}, 17, ink::cream);
    canvas.text(clock_text(timeline().last_tick()), {panel.right() - 18, y}, 17, ink::cream, Align::Right);
    const bool assisted = is_assisted(replay_);
    draw_fitted(canvas, pace(), {panel.x + 18, assisted ? 683.F : 692.F}, 15, 200, ink::gold);
    if (assisted) draw_fitted(canvas, tr("An assisted run"), {panel.x + 18, 702}, 14, 200, ink::cream);

    const std::vector<Tool> all = tools();
    for (std::size_t n = 0; n < all.size(); ++n) {
        const Rect place = tool_place(n, all.size());
        const float x = place.centre().x;
        canvas.fill(place, ink::white.faded(pointer_ && place.holds(*pointer_) ? 0.22F : 0.08F), 9);
        const float label_y = has_touch_words() ? place.centre().y : place.y + 12;
        draw_fitted(canvas, all[n].label, {x, label_y}, 15, place.w - 8, ink::cream, Align::Centre);
        if (has_touch_words()) continue;
        draw_fitted(canvas, app.pad_in_use ? all[n].pad_button : all[n].key, {x, place.y + 29}, 13, place.w - 8,
                    ink::gold, Align::Centre);
    }
}

}  // namespace coop
