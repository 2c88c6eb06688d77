#include "lab/run_controls.hpp"

#include "lab/crowd.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lab_line.hpp"
#include "render/hud.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr double first_repeat_seconds = 0.35, repeat_seconds = 1.0 / 30;
constexpr int most_halvings = 4;
constexpr float rail_margin = 12;

/// A triangle that points left or right, in upright strokes since a canvas fills only rectangles.
void draw_triangle(Canvas& canvas, Point centre, float way, Colour colour) {
    for (int n = 0; n < 12; ++n) {
        const auto step = static_cast<float>(n);
        canvas.fill(around(centre + Point{way * (step - 5.5F), 0}, 1, 16 - 1.3F * step), colour);
    }
}

std::string crowd_notice(std::size_t balls, bool removed, bool grid_forced) {
    const Placeholder count{"n", count_text(balls)};
    if (removed) return trn("Removed {n} ball", "Removed {n} balls", balls, {count});
    if (!grid_forced) return trn("Added {n} ball", "Added {n} balls", balls, {count});
    return trn("Added {n} ball. Too many for all pairs, so the grid is back on.",
               "Added {n} balls. Too many for all pairs, so the grid is back on.", balls, {count});
}

}  // namespace

void RunControls::set_scene(const std::filesystem::path& level) {
    const std::vector<std::string> words = read_lab_line(level);
    if (words.empty()) return;
    overlay_before_scene_ = std::exchange(overlay_on_, true);
    run_.lab.layers = layers_named(words);
    run_.lab.shows_hint = true;
    starts_frozen_ = std::ranges::count(words, "frozen") > 0;
    stops_at_push_ = std::ranges::count(words, "stop-at-push") > 0;
    for (const std::string& word : words) mistake = mistake_named(word).value_or(mistake);
    waits_for_reader_ = mistake != Mistake::None && !starts_frozen_;
}

void RunControls::restart() {
    if (mistake != Mistake::None) run_.lab.cell = 0;
    used_ = frozen_ = (starts_frozen_ || waits_for_reader_) && overlay_on_;
    rewound_ = scene_changed_ = false;
    release_keys();
}

void RunControls::leave() {
    if (overlay_before_scene_) overlay_on_ = *overlay_before_scene_;
}

void RunControls::release_keys() {
    held_way_ = 0;
    scrubbing_ = false;
}

bool RunControls::handle(const Input& input) {
    if (input.type == Input::FocusLost) release_keys();
    if (waits_for_reader_ && starts_scene(input)) waits_for_reader_ = frozen_ = false;
    if (overlay_on_ && (scrub(input) || press(input))) return used_ = true;
    const Lab::Reply reply = run_.handle(input);
    if (reply.go_to) go_to(*reply.go_to);
    if (run_.lab.cell > 0 && run_.timeline().mistake() != Mistake::None) move_cell_into_level();
    if (!overlay_on_) {
        frozen_ = false;
        halvings_ = 0;
        release_keys();
    }
    return reply.taken;
}

bool RunControls::starts_scene(const Input& input) const {
    if (input.is_enter()) return true;
    const Action action = screens_.bound_action(input).value_or(Action::Pause);
    return input.is_press() && action != Action::Pause && action != Action::Restart;
}

bool RunControls::press(const Input& input) {
    const int way = input.code == scan::period ? 1 : input.code == scan::comma ? -1 : 0;
    if (input.type == Input::KeyUp && way == held_way_) held_way_ = 0;
    if (input.type != Input::KeyDown || input.repeat || input.alt || input.ctrl) return false;
    if (const std::optional<Action> action = screens_.bound_action(input)) {
        if (action == Action::Pause) frozen_ = !frozen_;
        if (!frozen_) release_keys();
        return action == Action::Pause;
    }
    switch (input.code) {
        case scan::period:
        case scan::comma: press_button(way > 0 ? StepOn : StepBack); return true;
        case scan::letter('m'): press_button(Slow); return true;
        case scan::letter('b'):
        case scan::letter('c'):
        case scan::letter('x'): change_crowd(input.code, input.shift ? 1000 : 100); return true;
        default: return false;
    }
}

void RunControls::press_button(BarButton button) {
    if (button == Slow) {
        halvings_ = (halvings_ + 1) % (most_halvings + 1);
    } else if (button == Freeze) {
        frozen_ = !frozen_;
    } else {
        // The system repeats only the last key pressed, which may be a movement key, so repeats are timed here.
        held_way_ = button == StepOn ? 1 : -1;
        until_repeat_ = first_repeat_seconds;
        step_once(held_way_);
    }
}

bool RunControls::scrub(const Input& input) {
    if (input.type == Input::PointerUp) release_keys();
    const bool pressed = input.type == Input::PointerDown && input.code == mouse::left && shows_bar();
    if (!pressed && !(scrubbing_ && input.type == Input::PointerMove)) return false;
    const Bar bar = place_bar(screens_.display);
    if (pressed) {
        scrubbing_ = bar.track.holds(input.at);
        const auto button = std::ranges::find_if(bar.buttons, [&](Rect rect) { return rect.holds(input.at); });
        if (button != bar.buttons.end()) press_button(static_cast<BarButton>(button - bar.buttons.begin()));
        if (!scrubbing_) return bar.panel.holds(input.at);
    }
    const Rect rail = bar.track.grown(-rail_margin);
    go_to(run_.timeline().tick_at((input.at.x - rail.x) / rail.w));
    return true;
}

void RunControls::go_to(std::int32_t tick) {
    used_ = frozen_ = true;
    run_.seek(tick);
}

void RunControls::step_once(int way) {
    frozen_ = true;
    step_asked_ = way > 0;
    if (way < 0) go_to(run_.state().tick - 1);
}

void RunControls::repeat_held_key(double seconds) {
    // A press may end a long sleep, and none of that time was spent holding the key.
    if (held_way_ == 0 || (until_repeat_ -= std::min(seconds, 2 * repeat_seconds)) > 0) return;
    until_repeat_ = std::max(0.0, until_repeat_ + repeat_seconds);
    step_once(held_way_);
}

void RunControls::after_tick() {
    waits_for_reader_ = false;
    if (!overlay_on_) return;
    used_ |= halvings_ > 0;
    const std::vector<Event>& events = run_.timeline().scratch.events;
    if (stops_at_push_ && std::ranges::count(events, Happened::PushedOut, &Event::what) > 0) used_ = frozen_ = true;
}

void RunControls::change_crowd(int key, std::size_t count) {
    const Level& level = run_.timeline().level();
    const State& state = run_.state();
    if (state.status != Status::Playing) return screens_.tell(tr("The game has ended. Step back or restart first."));
    const bool removing = key == scan::letter('x');
    const bool clump = key == scan::letter('c');
    const Box area = clump ? placed({}, run_.lab.pointed_at()) : run_.lab.visible();
    CrowdChange next = removing ? without_balls(level, state, count)
                                : with_balls(level, state, count, area, clump ? Spread::Clump : Spread::Even);
    if (next.changed == 0 && removing) return screens_.tell(tr("There are no harmless balls to remove."));
    if (next.changed == 0) {
        const bool full = level.things.size() >= max_things;
        return screens_.tell(full ? trn("A level holds at most {n} thing.", "A level holds at most {n} things.",
                                        max_things, {{"n", count_text(max_things)}})
                                  : tr("There is no room for balls there."));
    }
    const bool grid_forced =
        run_.timeline().scratch.broadphase == Broadphase::AllPairs && next.level.things.size() > most_for_all_pairs;
    scene_changed_ = true;
    screens_.tell(crowd_notice(next.changed, removing, grid_forced));
    run_.begin(ComparedRun(std::make_shared<const Level>(std::move(next.level)), std::move(next.state), {},
                           run_.timeline().mistake()),
               true);
}

// Under a mistake the cell size can change the run, so a new one begins a timeline, and its replay holds it.
void RunControls::move_cell_into_level() {
    Level level = run_.timeline().level();
    level.cell = std::exchange(run_.lab.cell, 0);
    run_.begin(ComparedRun(std::make_shared<const Level>(std::move(level)), run_.state(), {}, mistake), true);
}

bool RunControls::shows_bar() const {
    return overlay_on_ && (used_ || screens_.device == Device::Touch || screens_.display.is_small() ||
                           has_altered_run() || run_.state().status != Status::Playing);
}

std::string RunControls::state_text() const {
    const State& state = run_.state();
    const std::string pace = state.status == Status::Won    ? tr_in("the state of a run", "Won")
                             : state.status == Status::Lost ? tr_in("the state of a run", "Lost")
                             : frozen_                      ? tr_in("the state of a run", "Frozen")
                             : halvings_ > 0                ? tr("1/{divisor} speed", {{"divisor", 1 << halvings_}})
                                                            : tr_in("the state of a run", "Running");
    const std::string text = tr("{state}: tick {tick} of {last}",
                                {{"state", pace}, {"tick", state.tick}, {"last", run_.timeline().last_tick()}});
    // Translators: this run cannot set a best time.
    return has_altered_run() ? text + "  " + tr("(no records)") : text;
}

std::string RunControls::keys_text() const {
    if (screens_.device == Device::Touch) return waits_for_reader_ ? tr("Read the hint, then move") : "";
    return waits_for_reader_                        ? tr("Read the hint. Enter: start")
           : run_.state().status != Status::Playing ? tr("comma: step back     Enter: results")
           : frozen_                                ? tr("P: run     comma, dot: step")
                                                    : tr("P: freeze     M: slow motion");
}

// The buttons and the track are measured from the bottom, so they stay under a finger however the words wrap.
RunControls::Bar RunControls::place_bar(const Canvas& canvas) const {
    const Rect inside = canvas.area.grown(-notice_margin(canvas));
    const float size = canvas.size_of(TextStyle::SmallPrint), buttons = least_target * static_cast<float>(BarButtons);
    Bar bar{.panel = {inside.x, canvas.area.bottom() - 6 - least_target, inside.w, least_target}};
    for (std::size_t n = 0; n < bar.buttons.size(); ++n)
        bar.buttons[n] = {inside.x + least_target * static_cast<float>(n), bar.panel.y, least_target, least_target};
    bar.track = {inside.x + buttons, bar.panel.y, inside.w - buttons, least_target};
    bar.words = {bar.track.x + rail_margin, bar.track.y + 4, bar.track.w - 2 * rail_margin, size * line_spacing};
    if (bar.words.h < least_target / 2 && bar.words.w > 32 * size) return bar;
    bar.words.x = inside.x + rail_margin;
    bar.words.w = inside.w - 2 * rail_margin;
    bar.words.h = canvas.height_of(state_text(), size, bar.words.w);
    bar.panel.h += bar.words.h + 2;
    bar.panel.y -= bar.words.h + 2;
    bar.words.y = bar.panel.y + 2;
    return bar;
}

void RunControls::draw(Canvas& canvas) const {
    if (!shows_bar()) return;
    const ComparedRun& timeline = run_.timeline();
    const Bar bar = place_bar(canvas);
    const bool hides_a_chicken =
        std::ranges::any_of(run_.chickens_on_screen(), [&](Rect chicken) { return bar.panel.overlaps(chicken); });
    const float opacity = hides_a_chicken ? 0.4F : 1, done = timeline.share_played();
    const Colour white = ink::white.faded(opacity);
    canvas.fill(bar.panel, ink::night.faded(0.93F * opacity), 8);

    const float rail_y = (std::max(bar.track.y, bar.words.bottom()) + bar.track.bottom()) / 2;
    const Rect rail = around({bar.track.centre().x, rail_y}, bar.track.w - 2 * rail_margin, 6);
    canvas.fill(rail, ink::mist.faded(0.4F * opacity));
    canvas.fill({rail.x, rail.y, rail.w * done, rail.h}, ink::gold.faded(opacity));
    if (const std::optional<Parting>& parting = timeline.parting())
        canvas.fill(around({rail.x + rail.w * timeline.share_at(parting->tick), rail_y}, 4, 18),
                    mistaken_run_ink.faded(opacity));
    canvas.fill(around({rail.x + rail.w * done, rail_y}, 8, 16), white, 3);
    // Translators: the bar that is dragged to any tick of a run.
    canvas.targets.push_back({tr("Timeline"), bar.track});

    const std::array names{tr("Step back"), frozen_ ? tr("Run on") : tr("Freeze"), tr("Step on"), tr("Slow motion")};
    for (std::size_t n = 0; n < names.size(); ++n) {
        const Point at = bar.buttons[n].centre();
        canvas.fill(bar.buttons[n].grown(-3), ink::slate.faded(opacity), 8);
        canvas.targets.push_back({names[n], bar.buttons[n]});
        if (n == Slow) {
            // A clock's face, whose hand has gone further round the slower the game is.
            const float turn = 1.25F * static_cast<float>(halvings_);
            canvas.fill(around(at, 22, 22), halvings_ > 0 ? ink::gold.faded(opacity) : white, 11);
            canvas.line(at, at + Point{std::sin(turn), -std::cos(turn)} * 9, ink::night, 2);
            canvas.line(at, at + Point{6, 0}, ink::night, 2);
        } else if (n != Freeze) {
            const float way = n == StepOn ? 1 : -1;
            draw_triangle(canvas, at - Point{2 * way, 0}, way, white);
            canvas.fill(around(at + Point{6.5F * way, 0}, 3, 16), white);
        } else if (frozen_) {
            draw_triangle(canvas, at, 1, ink::gold.faded(opacity));
        } else {
            for (const float side : {-4.F, 4.F}) canvas.fill(around(at + Point{side, 0}, 4, 16), white);
        }
    }

    const float size = canvas.size_of(TextStyle::SmallPrint);
    const std::string state = state_text(), keys = keys_text();
    draw_paragraph(canvas, state, bar.words, size, ink::gold.faded(opacity), Align::Left);
    // The buttons do what these keys do, so they are named only where there is space.
    if (canvas.measure(state, size) + size + canvas.measure(keys, size) <= bar.words.w)
        canvas.text(keys, {bar.words.right(), bar.words.centre().y}, size, ink::mist.faded(opacity), Align::Right);
}

}  // namespace coop
