#include "lab/course/course_screen.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "lab/course/stage.hpp"
#include "language/translate.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

Element why_plate(const std::string& why) {
    const Element tick = drawing(26, [](Canvas& canvas, Rect rect) {
        const Point at = rect.centre();
        canvas.fill(rect, ink::leaf, 13);
        canvas.line(at + Point{-7, 0}, at + Point{-1, 6}, ink::white, 3);
        canvas.line(at + Point{-2, 6}, at + Point{7, -5}, ink::white, 3);
    });
    const Element praise = paragraph(tr("You did it!"), TextStyle::Label, rgb(0x2f6322), Align::Left);
    return on_a_plate(
        rgb(0xdcefc4),
        column({line({with_width(26, tick), praise}), paragraph(why, TextStyle::Body, ink::outline, Align::Left)}, 4));
}

/// The button of `layout` that is under `at`, if that is in `sight`.
std::optional<Button> button_at(const Layout& layout, Point at, Rect sight) {
    const auto under =
        std::ranges::find_if(layout.buttons, [&](const Button& button) { return button.rect.holds(at); });
    return under != layout.buttons.end() && sight.holds(at) ? std::optional(*under) : std::nullopt;
}

void draw_in_sight(Canvas& canvas, const Layout& layout, Rect sight) {
    layout.paint(canvas, sight);
    for (const Button& button : layout.buttons) {
        if (!button.rect.overlaps(sight)) continue;
        button.draw(canvas, button.rect, false);
        const Rect seen = button.rect.clipped(sight);
        if (seen.h >= least_target - 0.5F) canvas.targets.push_back({button.label, seen});
    }
}

/// A scene's finished steps are marks in the player's progress, apart from any record on its level.
std::string lesson_key(const std::string& id) { return id + "#lesson"; }

static_assert(most_steps <= 32, "a record has one bit for each step");

void recall_steps(const Shell& app, CourseScene& scene) {
    const Record record = app.profile.record_of(lesson_key(app.catalogue.id_of(scene.path)));
    for (std::size_t n = 0; n < scene.done.size(); ++n)
        scene.done[n] = record.complete || (record.steps >> n & 1U) != 0;
}

}  // namespace

bool is_scene_done(const Profile& profile, const std::string& id) { return profile.record_of(lesson_key(id)).complete; }

CourseScreen::CourseScreen(Shell& app, Course course)
    : ShellScreen(app), course_(std::move(course)), scene_(course_.exercise().level(), course_.exercise().now()) {
    begin_step();
}

void CourseScreen::begin_step() {
    hand_ = {};
    chosen_dial_ = 0;
    pressed_.reset();
    scroller_ = {};
    why_revealed_ = false;
    watcher_.watch({course_.scene().path});
    remake_scene();
}

void CourseScreen::remake_scene() {
    const Exercise& exercise = course_.exercise();
    scene_ = Scene(exercise.level(), exercise.now());
    scene_.flashes = app.profile.settings.flashes;
    scene_edition_ = exercise.edition();
}

void CourseScreen::go_on() {
    app.sounds.push_back({Cue::Choose});
    if (!course_.is_at_end()) {
        course_.go_on();
        return begin_step();
    }
    app.tell(trn("You finished {done} of {n} scene.", "You finished {done} of {n} scenes.", course_.scenes().size(),
                 {{"done", std::ranges::count_if(course_.scenes(), &CourseScene::is_done)}}));
    app.close();
}

void CourseScreen::go_back() {
    app.sounds.push_back({Cue::Move});
    course_.go_back();
    begin_step();
}

void CourseScreen::restart() {
    hand_ = {};
    course_.exercise().restart();
}

void CourseScreen::turn_dial(int way) {
    Exercise& exercise = course_.exercise();
    if (exercise.lesson_step().dials.empty()) return;
    const Quantity dial = exercise.lesson_step().dials[chosen_dial_];
    const double value = exercise.readings()[dial];
    if (exercise.lesson_step().by_hand) hand_ = {};  // What it holds may be about to go.
    exercise.set_dial(dial, is_switch(dial) ? 1 - value : next_notch(dial, value, way));
    app.sounds.push_back({Cue::Move});
}

void CourseScreen::press(const Input& input) {
    // What is bound to the game stays the game's.
    if (const std::optional<Action> action = app.bound_action(input)) {
        if (action == Action::Restart) restart();
        if (action == Action::Pause && input.type == Input::PadDown) app.close();
        return;
    }
    const std::size_t dials = course_.exercise().lesson_step().dials.size();
    if (input.is_down(scan::escape, pad::b)) app.close();
    if (input.is_enter() || input.is_down(scan::page_down, pad::right_shoulder)) go_on();
    if (input.is_press(scan::backspace) || input.is_down(scan::page_up, pad::left_shoulder)) go_back();
    if (input.is_down(scan::minus, pad::left_stick)) turn_dial(-1);
    if (input.is_down(scan::equals, pad::right_stick)) turn_dial(1);
    if (input.is_down(scan::tab, pad::x) && dials > 0 && !pressed_) chosen_dial_ = (chosen_dial_ + 1) % dials;
    if (input.is_down(scan::home, pad::left_trigger)) scroller_.scroll_by(-scroller_.sight().h / 2);
    if (input.is_down(scan::end, pad::right_trigger)) scroller_.scroll_by(scroller_.sight().h / 2);
}

// A button is chosen as the pointer leaves it, so that a drag which begins on one only scrolls. A track is held at
// once.
void CourseScreen::point(const Input& input) {
    Exercise& exercise = course_.exercise();
    const auto is_sliding = [&] { return pressed_ && !pressed_->value.empty(); };
    if (input.type == Input::PointerDown && input.code == mouse::left) {
        const Places places = lay_out();
        pressed_ = button_at(places.fixed, input.at, app.display.area);
        if (!pressed_) pressed_ = button_at(places.scrolled, input.at, scroller_.sight());
        if (is_sliding()) pressed_->choose();
        const View view = stage_view(exercise, stage_);
        const float reach = app.device == Device::Touch ? least_target / 2 : 6;
        if (stage_.holds(input.at))
            hand_.press(exercise, view.pick(input.at), static_cast<Fixed>(reach * pixel / view.zoom));
    }
    if (input.type == Input::PointerMove) hand_.move(exercise, stage_view(exercise, stage_).pick(input.at));
    if (!is_sliding() && scroller_.handle(input)) pressed_.reset();
    if (is_sliding() && (input.type == Input::PointerDown || input.type == Input::PointerMove)) {
        const Quantity dial = exercise.lesson_step().dials[chosen_dial_];
        exercise.set_dial(dial, notch_under(dial, pressed_->rect, input.at.x));
    }
    if (input.type != Input::PointerUp && input.type != Input::FocusLost) return;
    hand_.let_go();
    const std::optional<Button> released = std::exchange(pressed_, std::nullopt);
    if (released && input.type == Input::PointerUp && released->rect.holds(input.at)) released->choose();
}

void CourseScreen::handle(const Input& input) {
    controls_.handle(input, app.profile.settings.bindings, course_.exercise().level().mode);
    const bool pointed = input.type == Input::PointerDown || input.type == Input::PointerMove;
    focused_ = input.type != Input::FocusLost && (focused_ || input.is_press() || pointed);
    if (input.is_press() && !input.alt) press(input);
    if (!input.is_key() && !input.is_pad_button()) point(input);
    if (scene_edition_ != course_.exercise().edition()) remake_scene();
}

void CourseScreen::reload() {
    const std::filesystem::path path = course_.scene().path;
    const Loaded loaded = load_level(path);
    std::optional<CourseScene> saved = course_scene(path, loaded);
    if (!saved)
        return app.warn(loaded.level ? tr("This level no longer has a lesson.")
                                     : first_error_text(shown_path(path), loaded.diagnostics));
    recall_steps(app, *saved);
    course_.replace_scene(std::move(*saved));
    begin_step();
}

void CourseScreen::finish_step() {
    app.sounds.push_back({Cue::Checkpoint});
    app.profile.note(lesson_key(app.catalogue.id_of(course_.scene().path)),
                     {.complete = course_.scene().is_done(), .steps = 1U << course_.step_number()});
}

void CourseScreen::tick() {
    const Exercise& exercise = course_.exercise();
    const std::optional<Keys> keys = hand_.tick(course_.exercise(), controls_.take());
    waiting_ = !keys;
    if (waiting_) return scene_.advance(exercise.level(), exercise.now(), {});
    if (course_.advance(*keys)) finish_step();
    scene_.advance(exercise.level(), exercise.now(), exercise.scratch().events);
    event_sounds_.add(exercise.level(), exercise.now().tick, exercise.scratch().events, app.sounds);
}

bool CourseScreen::update(double seconds, bool /*on_top*/) {
    app.tune = Tune::Map;
    const bool saved = watcher_.poll(seconds);
    if (saved) reload();
    if (!focused_) return saved;
    const double speed =
        app.profile.settings.speed / 100.0 * course_.exercise().readings()[Quantity::Pace] / ticks_per_second;
    clock_.run(seconds, speed, app.now, [&] { tick(); });
    return true;
}

// The thumbs' buttons take space from the card, so they are there only for a step that names them.
TouchNeeds CourseScreen::touch_needs() const {
    const std::string& ask = course_.exercise().lesson_step().ask;
    const bool named = std::ranges::any_of(std::array{"{move}", "{left}", "{right}", "{up}", "{down}", "{action}"},
                                           [&](const char* control) { return ask.find(control) != std::string::npos; });
    return {.has_own_way_back = true, .steered = named ? &course_.exercise().level() : nullptr};
}

std::string CourseScreen::keys_text() const {
    if (app.device == Device::Touch) return {};
    const std::size_t dials = course_.exercise().lesson_step().dials.size();
    const bool on_pad = app.device == Device::Gamepad;
    return dials > 1
               ? (on_pad ? tr("X, stick clicks: dials      RB: next") : tr("Tab, - and =: dials      Enter: next"))
           : dials > 0 ? (on_pad ? tr("Stick clicks: dial      RB: next") : tr("- and =: dial      Enter: next"))
                       : (on_pad ? tr("LB: back      RB: next") : tr("Backspace: back      Enter: next"));
}

Element CourseScreen::scene_dots() {
    return Element([this](const Canvas&, Rect across, Layout& layout) {
        const auto columns = std::max<std::size_t>(1, static_cast<std::size_t>(across.w / least_target));
        Rect place{across.x, across.y - least_target, least_target, least_target};
        for (std::size_t n = 0; n < course_.scenes().size(); ++n) {
            place = n % columns == 0 ? Rect{across.x, place.bottom(), place.w, place.h} : place + Point{place.w, 0};
            const CourseScene& scene = course_.scenes()[n];
            const auto go = [this, n] {
                course_.go_to(n);
                begin_step();
            };
            const auto look = [here = n == course_.scene_number(), done = scene.is_done()](Canvas& canvas, Rect rect,
                                                                                           bool) {
                if (here) canvas.fill(around(rect.centre(), 28, 28), ink::outline, 14);
                canvas.fill(around(rect.centre(), 22, 22), done ? ink::leaf : here ? ink::gold : rgb(0xdcc9a0), 11);
            };
            layout.buttons.push_back(
                {.label = level_words(scene.level, scene.level.name), .rect = place, .choose = go, .draw = look});
        }
        return place.bottom() - across.y;
    });
}

// These never scroll, so they keep to one row: where the words do not fit, Back and Next are arrows.
Element CourseScreen::card_buttons() {
    return Element([this](const Canvas& canvas, Rect across, Layout& layout) {
        constexpr float gap = 6;
        const std::array labels{tr_in("the course's previous step", "Back"),
                                // Translators: a button that starts the scene again.
                                tr("Again"), course_.is_at_end() ? tr("Finish") : tr("Next")};
        const std::array<std::function<void()>, 3> acts{[this] { go_back(); }, [this] { restart(); },
                                                        [this] { go_on(); }};
        const float size = canvas.size_of(canvas.is_small() ? TextStyle::Note : TextStyle::Body),
                    space = across.w - least_target - 3 * gap;
        const bool worded = std::ranges::all_of(
            labels, [&](const std::string& label) { return canvas.measure(label, size) + 10 <= space / 3; });
        const float middle = worded ? space / 3 : space - 2 * least_target;
        Rect place{across.x, across.y, least_target,
                   std::max(least_target, canvas.height_of(labels[1], size, middle - 8))};
        const auto cross = [](Canvas& on, Rect rect, bool) {
            for (const float lean : {-8.F, 8.F})
                on.line(rect.centre() - Point{lean, 8}, rect.centre() + Point{lean, 8}, ink::soft, 3);
        };
        layout.buttons.push_back(
            {.label = tr("Close"), .rect = place, .choose = [this] { app.close(); }, .draw = cross});
        for (std::size_t n = 0; n < labels.size(); ++n) {
            place = {place.right() + gap, place.y, n == 1 || worded ? middle : least_target, place.h};
            const auto look = [=, this, label = labels[n]](Canvas& on, Rect rect, bool) {
                const float opacity = n == 0 && course_.is_at_start() ? 0.35F : 1;
                draw_button(on, rect, n == 2 && course_.is_step_done());
                if (n == 1 || worded)
                    return draw_paragraph(on, label, rect.grown(-4), size, ink::outline.faded(opacity), Align::Centre);
                on.sprite({.art = {"arrow"},
                           .to = around(rect.centre(), 22, 22),
                           .tint = Colour{}.faded(opacity),
                           .flip = n == 0});
            };
            layout.buttons.push_back({.label = labels[n], .rect = place, .choose = acts[n], .draw = look});
        }
        return place.h;
    });
}

Element CourseScreen::instruments() {
    return bench(course_.exercise(), chosen_dial_, [this](std::size_t dial, int way) {
        chosen_dial_ = dial;
        if (way != 0) turn_dial(way);
    });
}

// The card is beside the stage sideways, and under it upright. The bench is under the stage if that leaves the stage
// enough, and otherwise in the card.
CourseScreen::Places CourseScreen::lay_out() {
    const Canvas& canvas = app.display;
    const float margin = canvas.is_small() ? 6 : 14, padding = canvas.is_small() ? 12 : 16;
    const Rect inside = canvas.area.grown(-margin);
    Places places{.stage = inside, .card = inside};
    Element bench_in_card = instruments();
    if (inside.w < inside.h) {
        places.stage.h = std::round(std::min(0.42F * inside.h, 0.68F * inside.w));
        places.card.y = places.stage.bottom() + margin;
        places.card.h = inside.bottom() - places.card.y;
    } else {
        places.card.w = std::round(std::min(0.46F * inside.w, (canvas.is_small() ? 340 : 400) * canvas.text_scale));
        places.card.x = inside.right() - places.card.w;
        places.stage.w -= places.card.w + margin;
        const float height = height_of(bench_in_card, canvas, places.stage.w);
        if (height > 0 && height <= 0.3F * inside.h) {
            // A desktop keeps space to spare, so that the stage is the same size from step to step.
            places.stage.h -= (canvas.is_small() ? height : std::max(height, 0.23F * inside.h)) + margin;
            std::exchange(bench_in_card, {})
                .place(canvas, places.stage + Point{0, places.stage.h + margin}, places.fixed);
        }
    }
    stage_ = places.stage;

    const Rect inner = places.card.grown(-padding);
    Layout buttons;
    const float buttons_height = card_buttons().place(canvas, inner, buttons) + 3;
    places.fixed.add(std::move(buttons), {0, inner.h - buttons_height});

    const Level& level = course_.scene().level;
    const LessonStep& step = course_.exercise().lesson_step();
    const std::string where =
        tr("Scene {scene} of {scenes}, step {step} of {steps}", {{"scene", course_.scene_number() + 1},
                                                                 {"scenes", course_.scenes().size()},
                                                                 {"step", course_.step_number() + 1},
                                                                 {"steps", course_.scene().lesson.size()}});
    const Element title = column({paragraph(level_words(level, level.name), TextStyle::Title, ink::barn, Align::Left),
                                  paragraph(where, TextStyle::Note, ink::soft, Align::Left)},
                                 0);
    // A step that was finished on an earlier visit keeps its answer until it is done again.
    const bool done = course_.exercise().is_done();
    const std::array parts{
        column({title,
                paragraph(level_words(level, step.ask), canvas.is_small() ? TextStyle::Body : TextStyle::Label,
                          ink::outline, Align::Left),
                bench_in_card},
               6),
        done ? why_plate(level_words(level, step.why)) : Element{},
        column({scene_dots(), paragraph(keys_text(), TextStyle::Note, ink::soft)}, 0)};
    const Rect sight{places.card.x, places.card.y + 4, places.card.w,
                     inner.bottom() - buttons_height - places.card.y - 10};
    std::array<Layout, 3> laid;
    std::array<Rect, 3> rects;
    float y = inner.y;
    for (std::size_t n = 0; n < parts.size(); ++n) {
        rects[n] = {inner.x, y, inner.w, 0};
        if (parts[n].place) rects[n].h = parts[n].place(canvas, rects[n], laid[n]) + usual_gap;
        y += rects[n].h;
    }
    y -= usual_gap;
    scroller_.fit(sight, y - sight.y);
    // The why is scrolled to when it appears, but not from under a finger.
    if (!pressed_ && std::exchange(why_revealed_, done) != done && done)
        scroller_.reveal(rects[1] + Point{0, -scroller_.offset()});
    for (std::size_t n = 0; n < laid.size(); ++n) {
        const float spare = n + 1 == laid.size() ? std::max(0.F, sight.bottom() - y) : 0;
        places.scrolled.add(std::move(laid[n]), {0, std::round(spare - scroller_.offset())});
    }
    return places;
}

void CourseScreen::draw(Canvas& canvas) {
    const Exercise& exercise = course_.exercise();
    // At a slow pace each tick is shown as the jump that it is.
    const bool smooth = !waiting_ && exercise.readings()[Quantity::Pace] == ticks_per_second;
    const Places places = lay_out();
    canvas.fill(canvas.area, ink::night);
    draw_stage(canvas, places.stage, scene_, exercise, smooth ? clock_.between() : 1, hand_.goal());
    // Translators: the part of the course's screen where the chicken is.
    canvas.targets.push_back({tr("Stage"), places.stage});
    canvas.fill(places.card, ink::cream, 14);
    canvas.clip(scroller_.sight(), true);
    draw_in_sight(canvas, places.scrolled, scroller_.sight());
    canvas.clip(canvas.area);
    scroller_.draw(canvas);
    draw_in_sight(canvas, places.fixed, canvas.area);
}

bool open_course(Shell& app, const std::filesystem::path& path, const Loaded& loaded) {
    std::optional<CourseScene> asked_for = loaded.lesson.empty() ? std::nullopt : course_scene(path, loaded);
    if (!asked_for) return false;
    std::vector<CourseScene> scenes;
    for (const std::filesystem::path& file : levels_in(path.has_parent_path() ? path.parent_path() : ".")) {
        if (auto scene = course_scene(file, load_level(file))) scenes.push_back(std::move(*scene));
    }
    const auto file_name = [](const CourseScene& scene) { return scene.path.filename(); };
    const auto first = static_cast<std::size_t>(std::ranges::find(scenes, path.filename(), file_name) - scenes.begin());
    // A file that is not named as a level is not listed, but still opens.
    if (first == scenes.size()) scenes.push_back(std::move(*asked_for));
    for (CourseScene& scene : scenes) recall_steps(app, scene);
    app.open<CourseScreen>(Course(std::move(scenes), first));
    return true;
}

void open_lab(Shell& app, std::function<void(const std::filesystem::path&)> open_scene) {
    app.choose_level(
        tr("The collision lab"),
        [&app] {
            const std::filesystem::path shipped = app.catalogue.shipped / "lab";
            return std::vector<LevelGroup>{
                {tr("Course"), false, levels_in(shipped / "course")},
                {tr("Mistakes"), false, levels_in(shipped / "mistakes")},
                {tr("Sandboxes"), false, levels_in(shipped)},
                {tr("My scenes"), false, levels_in(app.profile.scenes_folder()), app.profile.scenes_folder()}};
        },
        std::move(open_scene));
}

}  // namespace coop
