#include "app/replays/replay_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "app/play/run_recorder.hpp"
#include "app/replays/race.hpp"
#include "app/replays/replay_list.hpp"
#include "language/translate.hpp"
#include "render/hud.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr int jump_ticks = 5 * ticks_per_second, most_doublings = 3, pad_y = 3;
constexpr float tool_gap = 4;

/// Cells of at least those widths, in as many rows across `across` as they need. Each row is stretched to fill it.
std::vector<Rect> in_rows(std::span<const float> widths, Rect across) {
    std::vector<Rect> cells;
    while (!widths.empty()) {
        std::size_t count = 1;
        float used = widths[0];
        for (; count < widths.size() && used + tool_gap + widths[count] <= across.w; ++count)
            used += tool_gap + widths[count];
        float x = across.x;
        for (const float width : widths.first(count)) {
            cells.push_back({x, across.y, width + (across.w - used) / static_cast<float>(count), across.h});
            x = cells.back().right() + tool_gap;
        }
        widths = widths.subspan(count);
        across.y += across.h + tool_gap;
    }
    return cells;
}

std::string speed_text(int doublings) {
    return tr("Speed {times}x", {{"times", fmt::format("{}", std::ldexp(1.0, doublings))}});
}

}  // namespace

ReplayScreen::ReplayScreen(App& app, Replay replay)
    : AppScreen(app),
      replay_(std::move(replay)),
      can_race_(can_race(replay_)),
      overlay_before_(app.debug),
      view_(app, ComparedRun(replay_)) {
    view_.lab.in_play = false;
    view_.lab.bar_height = [this](const Canvas&) { return view_.covered_foot; };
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
    std::vector<Tool> all{
        {paused_ || at_end() ? tr_in("a replay", "Play") : tr_in("a replay", "Pause"),
         tr_in("a key on the keyboard", "Space"), "A", [this] { toggle_pause(); }, paused_ || at_end() ? "►" : "||"},
        {tr("Step back"), tr("Comma"), "LB", [this] { step_by(-1); }, "|◄"},
        {tr("Step on"), tr("Dot"), "RB", [this] { step_by(1); }, "►|"},
        {tr("Slower"), "↓", "↓", [this] { change_speed(-1); }, "−"},
        {tr("Faster"), "↑", "↑", [this] { change_speed(1); }, "+"},
        {tr("Overlay"), "F1", tr_in("a gamepad's button", "Back"), [this] {
             view_.handle({Input::KeyDown, scan::f(1)});
         }}};
    if (can_race_) all.push_back({tr("Race"), "Enter", "X", [this] { race(); }});
    all.push_back({tr("Save"), "Ctrl+S", "Y", [this] { save_to_replays(app, replay_); }});
    all.push_back({tr("Close"), "Esc", "B", [this] { app.close(); }});
    return all;
}

ReplayScreen::Panel ReplayScreen::lay_out(const Canvas& canvas) {
    const float size = canvas.size_of(TextStyle::Note), line = size * line_spacing, padding = 6;
    const Rect space = canvas.area.grown(-notice_margin(canvas)), inner = space.grown(-padding);
    const auto widest = [&](std::initializer_list<std::string> texts) {
        float most = 0;
        for (const std::string& text : texts) most = std::max(most, canvas.measure(text, size));
        return std::clamp(most + 16, least_target, inner.w);
    };
    Panel panel{.tools = tools(), .names_keys = canvas.device != Device::Touch && !canvas.is_small()};
    const bool assisted = is_assisted(replay_);
    const auto place_cells = [&] {
        // Each has room for whatever it may come to say, so that none moves from under a finger.
        std::vector<float> widths{widest({speed_text(-most_doublings), tr("Seeking"), tr("The end"), tr("Paused"),
                                          assisted ? tr("An assisted run") : ""})};
        for (const Tool& tool : panel.tools) {
            const std::string keys = !panel.names_keys                  ? ""
                                     : canvas.device == Device::Gamepad ? tool.pad_button
                                                                        : tool.key;
            widths.push_back(panel.has_symbols && !tool.symbol.empty() ? widest({"►|", keys})
                             : widths.size() == 1
                                 ? widest({tr_in("a replay", "Play"), tr_in("a replay", "Pause"), keys})
                                 : widest({tool.label, keys}));
        }
        const float height = std::max(least_target, (panel.names_keys || assisted ? 2 : 1) * line + 2);
        return in_rows(widths, {inner.x, 0, inner.w, height});
    };
    std::vector<Rect> cells = place_cells();
    panel.has_symbols = cells.back().y > 0;
    if (panel.has_symbols) cells = place_cells();

    const Point down{0, inner.bottom() - cells.back().bottom()};
    panel.pace = cells[0] + down;
    for (std::size_t n = 0; n < panel.tools.size(); ++n) panel.tools[n].place = cells[n + 1] + down;
    const float time = widest({clock_text(timeline().last_tick())}) + size;
    panel.shows_length = inner.w > 4 * time;
    panel.bar = {inner.x + time, down.y - least_target, inner.w - time - (panel.shows_length ? time : 12),
                 least_target};
    panel.whole = {space.x, panel.bar.y, space.w, space.bottom() - panel.bar.y};
    return panel;
}

void ReplayScreen::handle(const Input& input) {
    const bool on_panel = input.type == Input::PointerDown && lay_out(app.display).whole.holds(input.at);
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
    if (!clicked && !(dragging_ && input.type == Input::PointerMove)) return;
    const Panel panel = lay_out(app.display);
    if (clicked) {
        for (const Tool& tool : panel.tools) {
            if (tool.place.holds(input.at)) return tool.use();
        }
        dragging_ = panel.bar.grown(12).holds(input.at);
        if (!dragging_ && !panel.whole.holds(input.at)) toggle_pause();
    }
    if (dragging_) seek(timeline().tick_at((input.at.x - panel.bar.x) / panel.bar.w));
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
        if (view_.spends_tick_frozen()) return;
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
    return paused_ ? tr("Paused") : speed_text(doublings_);
}

void ReplayScreen::draw(Canvas& canvas) {
    // As in play, the clock starts at the first key.
    HudNotes hud;
    if (timeline().first().tick == 0) hud.idle_ticks = std::min(view_.state().tick, idle_ticks_of(replay_.keys));
    const Panel panel = lay_out(canvas);
    canvas.taken.push_back(panel.whole);
    view_.covered_foot = canvas.area.bottom() - panel.whole.y;
    view_.draw(canvas, paused_ || dragging_ || sought_ || winding_ != 0 || at_end() ? 1 : clock_.between(), nullptr,
               hud);

    const float size = canvas.size_of(TextStyle::Note), y = panel.bar.centre().y;
    const Rect track = around(panel.bar.centre(), panel.bar.w, 10);
    canvas.fill(panel.whole, ink::outline.faded(0.92F), 16);
    canvas.fill(track, ink::soft, 5);
    canvas.fill({track.x, track.y, track.w * timeline().share_played(), track.h}, ink::gold, 5);
    canvas.sprite({{"coin", 0}, around({track.x + track.w * timeline().share_at(position()), y}, 24, 24)});
    // Translators: the name of the bar along which a replay is wound.
    canvas.targets.push_back({tr("Timeline"), panel.bar});
    canvas.text(clock_text(view_.state().tick), {panel.whole.x + 14, y}, size, ink::cream);
    if (panel.shows_length)
        canvas.text(clock_text(timeline().last_tick()), {panel.whole.right() - 14, y}, size, ink::cream, Align::Right);
    draw_paragraph(canvas, is_assisted(replay_) ? pace() + '\n' + tr("An assisted run") : pace(), panel.pace, size,
                   ink::gold, Align::Centre);
    for (const Tool& tool : panel.tools) draw_tool(canvas, panel, tool);
}

void ReplayScreen::draw_tool(Canvas& canvas, const Panel& panel, const Tool& tool) const {
    const float size = canvas.size_of(TextStyle::Note);
    const Point centre = tool.place.centre(), half_line{0, panel.names_keys ? size * line_spacing / 2 - 1 : 0};
    canvas.targets.push_back({tool.label, tool.place});
    canvas.fill(tool.place, ink::white.faded(pointer_ && tool.place.holds(*pointer_) ? 0.22F : 0.08F), 9);
    canvas.text(panel.has_symbols && !tool.symbol.empty() ? std::string(tool.symbol) : tool.label, centre - half_line,
                size, ink::cream, Align::Centre);
    if (!panel.names_keys) return;
    canvas.text(canvas.device == Device::Gamepad ? tool.pad_button : tool.key, centre + half_line, size, ink::gold,
                Align::Centre);
}

}  // namespace coop
