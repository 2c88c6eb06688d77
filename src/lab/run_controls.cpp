#include "lab/run_controls.hpp"

#include "lab/crowd.hpp"
#include "language/translate.hpp"
#include "levels/lesson/lab_line.hpp"
#include "render/hud.hpp"
#include "render/touch_words.hpp"

namespace coop {
namespace {

/// The scrub bar has a fixed place, between the score and the clock, so it never moves while it is being dragged.
constexpr Rect scrub_panel{470, 8, 660, 44}, scrub_bar{486, 38, 628, 6};
constexpr double first_repeat_seconds = 0.35, repeat_seconds = 1.0 / 30;
constexpr int most_halvings = 4;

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
    const std::optional<Action> action = input.is_press() ? screens_.bound_action(input) : std::nullopt;
    return input.is_enter() || (action && action != Action::Pause && action != Action::Restart);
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
        case scan::comma:
            // The system repeats only the last key pressed, which may be a movement key, so repeats are timed here.
            held_way_ = way;
            until_repeat_ = first_repeat_seconds;
            step_once(way);
            return true;
        case scan::letter('m'): halvings_ = (halvings_ + 1) % (most_halvings + 1); return true;
        case scan::letter('b'):
        case scan::letter('c'):
        case scan::letter('x'): change_crowd(input.code, input.shift ? 1000 : 100); return true;
        default: return false;
    }
}

bool RunControls::scrub(const Input& input) {
    if (input.type == Input::PointerUp) scrubbing_ = false;
    if (input.type == Input::PointerDown)
        scrubbing_ = input.code == mouse::left && shows_bar() && scrub_panel.holds(input.at);
    if (!scrubbing_ || (input.type != Input::PointerDown && input.type != Input::PointerMove)) return false;
    go_to(run_.timeline().tick_at((input.at.x - scrub_bar.x) / scrub_bar.w));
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
    return overlay_on_ && (used_ || has_altered_run() || run_.state().status != Status::Playing);
}

void RunControls::draw(Canvas& canvas) const {
    if (!shows_bar()) return;
    const ComparedRun& timeline = run_.timeline();
    const State& state = run_.state();
    const float done = timeline.share_played();
    const float opacity = scrub_panel.overlaps(run_.chicken_on_screen()) ? 0.3F : 1;
    canvas.fill(scrub_panel, ink::night.faded(0.93F * opacity), 8);
    canvas.fill(scrub_bar, ink::mist.faded(0.4F * opacity));
    canvas.fill({scrub_bar.x, scrub_bar.y, scrub_bar.w * done, scrub_bar.h}, ink::gold.faded(opacity));
    if (const std::optional<Parting>& parting = timeline.parting()) {
        const float x = scrub_bar.x + scrub_bar.w * timeline.share_at(parting->tick);
        canvas.fill(around({x, scrub_bar.centre().y}, 4, 18), mistaken_run_ink.faded(opacity));
    }
    canvas.fill(around({scrub_bar.x + scrub_bar.w * done, scrub_bar.centre().y}, 8, 16), ink::white.faded(opacity), 3);

    const bool ended = state.status != Status::Playing;
    const std::string pace =
        ended ? (state.status == Status::Won ? tr_in("the state of a run", "Won") : tr_in("the state of a run", "Lost"))
        : frozen_       ? tr_in("the state of a run", "Frozen")
        : halvings_ > 0 ? tr("1/{divisor} speed", {{"divisor", 1 << halvings_}})
                        : tr_in("the state of a run", "Running");
    const std::string keys = has_touch_words()   ? (waits_for_reader_ ? tr("Read the hint, then move") : "")
                             : waits_for_reader_ ? tr("Read the hint. Enter: start")
                             : ended             ? tr("comma: step back     Enter: results")
                             : frozen_           ? tr("P: run     comma, dot: step")
                                                 : tr("P: freeze     M: slow motion");
    const float y = scrub_panel.y + 14;
    canvas.text(
        tr("{state}: tick {tick} of {last}", {{"state", pace}, {"tick", state.tick}, {"last", timeline.last_tick()}}),
        {scrub_bar.x, y}, 14, ink::gold.faded(opacity));
    // Translators: this run cannot set a best time.
    canvas.text(has_altered_run() ? keys + "     " + tr("(no records)") : keys, {scrub_bar.right(), y}, 13,
                ink::mist.faded(opacity), Align::Right);
}

}  // namespace coop
