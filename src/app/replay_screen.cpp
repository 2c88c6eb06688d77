#include "app/replay_screen.hpp"

#include <fmt/format.h>

#include "app/run_recorder.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"

namespace coop {
namespace {

constexpr Rect panel{140, 640, 1000, 68}, bar{260, 655, 760, 10};
constexpr int jump_ticks = 5 * ticks_per_second, most_doublings = 3;

}  // namespace

ReplayScreen::ReplayScreen(App& app, Replay replay)
    : AppScreen(app), assisted_(is_assisted(replay)), view_(app, Timeline(std::move(replay))) {
    view_.lab.in_play = false;
}

bool ReplayScreen::at_end() const {
    return view_.state().status != Status::Playing || view_.state().tick == timeline().last_tick();
}

void ReplayScreen::toggle_pause() {
    paused_ = !paused_ && !at_end();
    if (at_end()) view_.seek(0);
}

void ReplayScreen::handle(const Input& input) {
    const bool on_panel = input.type == Input::PointerDown && panel.holds(input.at);
    const Lab::Reply reply = on_panel ? Lab::Reply{} : view_.handle(input);
    if (reply.go_to) {
        paused_ = true;
        view_.seek(*reply.go_to);
    }
    if (reply.taken) return;
    if (input.type == Input::KeyDown || input.type == Input::PadDown) return press(input);
    point(input);
}

void ReplayScreen::press(const Input& input) {
    constexpr int no_button = -1;
    const std::int32_t tick = view_.state().tick;
    if ((input.is_down(scan::space, pad::a) || input.is_down(scan::letter('p'), pad::start)) && !input.repeat)
        toggle_pause();
    if (input.is_down(scan::escape, pad::b)) app.close();
    if (input.is_down(scan::left, pad::left)) view_.seek(tick - jump_ticks);
    if (input.is_down(scan::right, pad::right)) view_.seek(tick + jump_ticks);
    if (input.is_down(scan::up, pad::up)) doublings_ = std::min(doublings_ + 1, most_doublings);
    if (input.is_down(scan::down, pad::down)) doublings_ = std::max(doublings_ - 1, -most_doublings);
    if (input.is_down(scan::home, no_button) || input.is_down(scan::letter('r'), no_button)) view_.seek(0);
    if (input.is_down(scan::end, no_button)) view_.seek(timeline().last_tick());
    const bool back = input.is_down(scan::comma, pad::left_shoulder);
    if (!back && !input.is_down(scan::period, pad::right_shoulder)) return;
    paused_ = true;
    view_.seek(back ? tick - 1 : tick + 1);
}

void ReplayScreen::point(const Input& input) {
    if (input.type == Input::PointerUp || input.type == Input::FocusLost) dragging_ = false;
    if (input.type == Input::PointerDown) dragging_ = bar.grown(12).holds(input.at);
    if (input.type == Input::PointerDown && !dragging_) toggle_pause();
    if (!dragging_ || (input.type != Input::PointerDown && input.type != Input::PointerMove)) return;
    view_.seek(timeline().tick_at((input.at.x - bar.x) / bar.w));
}

bool ReplayScreen::update(double seconds, bool /*on_top*/) {
    app.tune = tune_of(timeline().level());
    if (!is_animated() || dragging_) return view_.needs_redraw();
    view_.count_frame(seconds);
    for (int due = clock_.ticks_due(seconds, std::ldexp(1.0, doublings_)); due > 0; --due) {
        if (at_end()) view_.advance_particles();
        if (!at_end()) view_.seek(view_.state().tick + 1);
    }
    return true;
}

void ReplayScreen::draw(Canvas& canvas) {
    view_.draw(canvas, paused_ || dragging_ || at_end() ? 1 : clock_.between());
    const float done = bar.w * timeline().share_played();
    canvas.fill(panel, ink::outline.faded(0.88F * opacity_over(panel, view_.chicken_on_screen())), 16);
    canvas.fill(bar, ink::soft, 5);
    canvas.fill({bar.x, bar.y, done, bar.h}, ink::gold, 5);
    canvas.sprite({{"coin", 0}, around({bar.x + done, bar.centre().y}, 24, 24)});
    canvas.text(clock_text(view_.state().tick), {panel.x + 22, bar.centre().y}, 17, ink::cream);
    canvas.text(clock_text(timeline().last_tick()), {panel.right() - 22, bar.centre().y}, 17, ink::cream, Align::Right);
    // Translators: of a replay.
    const std::string pace = at_end() ? tr("The end")
                             : paused_
                                 ? tr("Paused")
                                 : tr("Speed {times}x", {{"times", fmt::format("{}", std::ldexp(1.0, doublings_))}});
    // Translators: {state} is such as "Paused" or "Speed 2x".
    const std::string label = assisted_ ? tr("{state} (assisted run)", {{"state", pace}}) : pace;
    canvas.text(label, {panel.x + 22, 689}, 15, ink::gold);
    draw_fitted(canvas,
                tr("Space: pause     Left, right: seek     Up, down: speed     , and . : one tick     F1: overlay     "
                   "Esc: close"),
                {panel.right() - 22, 689}, 14, panel.w - 60 - canvas.measure(label, 15), ink::cream, Align::Right);
}

}  // namespace coop
