#include "lab/course/course_screen.hpp"

#include <utility>

#include "lab/course/stage.hpp"
#include "language/translate.hpp"
#include "render/fit_text.hpp"
#include "render/level_words.hpp"
#include "render/palette.hpp"
#include "render/touch_words.hpp"
#include "ui/widgets.hpp"

namespace coop {
namespace {

constexpr float card_left = course_area::card.x + 22, card_width = course_area::card.w - 44;
constexpr float ask_top = 146, why_bottom = 596, why_margin = 14, why_heading = 30;

void draw_scene_marks(Canvas& canvas, const Course& course) {
    for (std::size_t n = 0; n < course.scenes().size(); ++n) {
        const Rect mark = scene_mark(n, course.scenes().size());
        const float size = std::min(14.F, 0.7F * mark.w);
        const Rect dot = around(mark.centre(), size, size);
        if (n == course.scene_number()) canvas.fill(dot.grown(3), ink::outline, size / 2 + 3);
        const Colour undone = n == course.scene_number() ? ink::gold : rgb(0xdcc9a0);
        canvas.fill(dot, course.scenes()[n].is_done() ? ink::leaf : undone, size / 2);
    }
    const Point cross = course_area::close.centre();
    for (const float lean : {-8.F, 8.F}) canvas.line(cross - Point{lean, 8}, cross + Point{lean, 8}, ink::soft, 3);
}

/// The why's space is always kept, so the ask stays as it is when the why appears.
void draw_ask_and_why(Canvas& canvas, const Course& course) {
    const LessonStep& step = course.exercise().lesson_step();
    const std::string ask = level_words(course.scene().level, step.ask),
                      why = level_words(course.scene().level, step.why);
    const auto height = [&](const std::string& text, float size, float width) {
        return 1.4F * size * static_cast<float>(canvas.wrap(text, size, width).size());
    };
    const float why_width = card_width + 12 - 2 * why_margin;
    const auto why_height = [&](float size) { return height(why, size - 3, why_width) + why_heading + 2 * why_margin; };
    float size = 21;
    while (size > 12 && height(ask, size, card_width) + 12 + why_height(size) > why_bottom - ask_top) --size;
    draw_paragraph(canvas, ask, {card_left, ask_top}, card_width, size, ink::outline, Align::Left);
    // A step that was finished on an earlier visit keeps its answer until it is done again.
    if (!course.exercise().is_done()) return;

    const Rect plate{card_left - 6, why_bottom - why_height(size), card_width + 12, why_height(size)};
    const Point tick = plate.corner() + Point{why_margin + 12, why_margin + 11};
    canvas.fill(plate, rgb(0xdcefc4), 14);
    canvas.fill(around(tick, 26, 26), ink::leaf, 13);
    canvas.line(tick + Point{-7, 0}, tick + Point{-1, 6}, ink::white, 3);
    canvas.line(tick + Point{-2, 6}, tick + Point{7, -5}, ink::white, 3);
    draw_fitted(canvas, tr("You did it!"), tick + Point{22, 0}, 19, why_width - 36, rgb(0x2f6322), Align::Left);
    draw_paragraph(canvas, why, plate.corner() + Point{why_margin, why_margin + why_heading}, why_width, size - 3,
                   ink::outline, Align::Left);
}

void draw_card_buttons(Canvas& canvas, const Course& course, bool on_pad) {
    const auto button = [&](Rect rect, const std::string& label, bool lit, Colour colour) {
        draw_button(canvas, rect, lit);
        draw_fitted(canvas, label, rect.centre(), 19, rect.w - 16, colour, Align::Centre);
    };
    button(course_area::back, tr_in("the course's previous step", "Back"), false,
           ink::outline.faded(course.is_at_start() ? 0.35F : 1));
    // Translators: a button that starts the scene again.
    button(course_area::again, tr("Again"), false, ink::outline);
    button(course_area::next, course.is_at_end() ? tr("Finish") : tr("Next"), course.is_step_done(), ink::outline);

    if (has_touch_words()) return;
    const std::size_t dials = course.exercise().lesson_step().dials.size();
    const std::string keys =
        dials > 1   ? (on_pad ? tr("X, stick clicks: dials      RB: next") : tr("Tab, - and =: dials      Enter: next"))
        : dials > 0 ? (on_pad ? tr("Stick clicks: dial      RB: next") : tr("- and =: dial      Enter: next"))
                    : (on_pad ? tr("LB: back      RB: next") : tr("Backspace: back      Enter: next"));
    draw_fitted(canvas, keys, {course_area::card.centre().x, 680}, 14, card_width, ink::soft, Align::Centre);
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

Rect scene_mark(std::size_t scene, std::size_t count) {
    Rect mark = course_area::scenes;
    mark.w = std::min(26.F, mark.w / static_cast<float>(count));
    return mark + Point{mark.w * static_cast<float>(scene), 0};
}

void draw_course_card(Canvas& canvas, const Course& course, bool on_pad) {
    draw_sign(canvas, course_area::card);
    draw_scene_marks(canvas, course);
    draw_fitted(canvas, level_words(course.scene().level, course.scene().level.name), {card_left, 88}, 28, card_width,
                ink::barn, Align::Left);
    draw_fitted(canvas,
                tr("Scene {scene} of {scenes}, step {step} of {steps}", {{"scene", course.scene_number() + 1},
                                                                         {"scenes", course.scenes().size()},
                                                                         {"step", course.step_number() + 1},
                                                                         {"steps", course.scene().lesson.size()}}),
                {card_left, 120}, 15, card_width, ink::soft, Align::Left);
    draw_ask_and_why(canvas, course);
    draw_card_buttons(canvas, course, on_pad);
}

bool is_scene_done(const Profile& profile, const std::string& id) { return profile.record_of(lesson_key(id)).complete; }

CourseScreen::CourseScreen(Shell& app, Course course)
    : ShellScreen(app), course_(std::move(course)), scene_(course_.exercise().level(), course_.exercise().now()) {
    begin_step();
}

void CourseScreen::begin_step() {
    hand_ = {};
    chosen_dial_ = 0;
    slid_dial_.reset();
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
    if (input.is_down(scan::tab, pad::x) && dials > 0) chosen_dial_ = (chosen_dial_ + 1) % dials;
}

void CourseScreen::press_at(Point at) {
    Exercise& exercise = course_.exercise();
    if (course_area::close.holds(at)) return app.close();
    if (course_area::next.holds(at)) return go_on();
    if (course_area::back.holds(at)) return go_back();
    if (course_area::again.holds(at)) return restart();
    if (course_area::stage.holds(at)) {
        const View view = stage_view(exercise);
        return hand_.press(exercise, view.pick(at), static_cast<Fixed>(6.F * pixel / view.zoom));
    }
    for (std::size_t n = 0; n < course_.scenes().size(); ++n) {
        if (!scene_mark(n, course_.scenes().size()).holds(at)) continue;
        course_.go_to(n);
        return begin_step();
    }
    const std::vector<DialPlace> places = place_dials(exercise.lesson_step());
    const auto place = std::ranges::find_if(places, [&](const DialPlace& each) { return each.row.holds(at); });
    if (place == places.end()) return;
    chosen_dial_ = static_cast<std::size_t>(place - places.begin());
    if (is_switch(place->dial) || place->more.holds(at)) return turn_dial(1);
    if (place->less.holds(at)) return turn_dial(-1);
    if (place->track.holds(at)) slid_dial_ = *place;
}

void CourseScreen::handle(const Input& input) {
    Exercise& exercise = course_.exercise();
    controls_.handle(input, app.profile.settings.bindings, exercise.level().mode);
    const bool clicked = input.type == Input::PointerDown && input.code == mouse::left;
    if (input.type == Input::FocusLost || input.type == Input::PointerUp) {
        hand_.let_go();
        slid_dial_.reset();
    }
    focused_ =
        input.type != Input::FocusLost && (focused_ || input.is_press() || clicked || input.type == Input::PointerMove);
    if (input.is_press() && !input.alt) press(input);
    if (clicked) press_at(input.at);
    if (input.type == Input::PointerMove) hand_.move(exercise, stage_view(exercise).pick(input.at));
    if (slid_dial_ && (clicked || input.type == Input::PointerMove))
        exercise.set_dial(slid_dial_->dial, notch_under(*slid_dial_, input.at.x));
    if (scene_edition_ != exercise.edition()) remake_scene();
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

void CourseScreen::draw(Canvas& canvas) {
    const Exercise& exercise = course_.exercise();
    // At a slow pace each tick is shown as the jump that it is.
    const bool smooth = !waiting_ && exercise.readings()[Quantity::Pace] == ticks_per_second;
    canvas.fill(canvas.area, ink::night);
    draw_stage(canvas, scene_, exercise, smooth ? clock_.between() : 1, hand_.goal());
    draw_bench(canvas, exercise, chosen_dial_);
    draw_course_card(canvas, course_, app.pad_in_use);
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
