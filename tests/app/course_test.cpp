#include "app/menus/title.hpp"
#include "app/player.hpp"
#include "lab/course/course_screen.hpp"
#include "lab/course/stage.hpp"

namespace coop {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A way to do one step.
using Answer = std::function<void()>;

class Learner : public AppTest {
protected:
    void begin_course() {
        app->open<TitleScreen>();
        click("Learn collisions");
        click("Overlap");
        wait(1);
        ASSERT_TRUE(app->top_is<CourseScreen>());
    }

    const Course& course() const { return dynamic_cast<CourseScreen&>(*app->top()).course(); }
    double reading(Quantity quantity) const { return course().exercise().readings()[quantity]; }
    std::string step_name() const {
        return course().scene().level.name + ", step " + std::to_string(course().step_number() + 1);
    }

    std::vector<Target> targets() const {
        Canvas canvas{.area = area};
        app->draw(canvas);
        return canvas.targets;
    }
    /// Where the target of that name is, once it has been scrolled into sight.
    Rect target(const std::string& name) const {
        for (const int key : {scan::home, scan::end}) {
            for (int turn = 0; turn < 8; ++turn) {
                for (const Target& each : targets()) {
                    if (each.name == name) return each.rect;
                }
                app->handle({Input::KeyDown, key});
                app->handle({Input::KeyUp, key});
            }
        }
        ADD_FAILURE() << name << " cannot be reached in " << step_name();
        return {};
    }
    Rect area = Canvas{}.area;

    /// Where a place in the level, in pixels, is on the screen.
    Point on_stage(WorldPoint place) const { return stage_view(course().exercise(), target("Stage")).place(place); }
    void point(Input::Type type, Point at) { app->handle({.type = type, .code = mouse::left, .at = at}); }

    void drag(ThingId id, WorldPoint corner) {
        const Box box = box_of(course().exercise().level(), course().exercise().now(), id);
        const Point to = on_stage({corner.x + 10.2, corner.y + 10.2});
        point(Input::PointerDown, on_stage(in_pixels(box.corner() + Vec{px(10), px(10)})));
        point(Input::PointerMove, to);
        wait(3);
        point(Input::PointerUp, to);
        wait(3);
    }
    void lead_to(WorldPoint place, int frames) {
        point(Input::PointerDown, target("Stage").centre());
        point(Input::PointerMove, on_stage(place));
        wait(frames);
        point(Input::PointerUp, on_stage(place));
    }
    void hold_for(std::initializer_list<int> keys, int frames) {
        for (const int key : keys) hold(key);
        wait(frames);
        for (const int key : keys) release(key);
    }
    /// Presses a dial's plus or, for a negative count, its minus.
    void click_dial(std::size_t dial, int times) {
        const Quantity turned = course().exercise().lesson_step().dials.at(dial);
        const std::string name = quantity_label(turned) + (is_switch(turned) ? "" : times > 0 ? " +" : " -");
        for (int n = 0; n < std::abs(times); ++n) click(target(name).centre());
    }
    void key_dial(std::size_t dial, int times) {
        if (dial > 0) tap(scan::tab);
        for (int n = 0; n < std::abs(times); ++n) tap(times > 0 ? scan::equals : scan::minus);
    }

    /// Goes from the first step to the last. `next` moves on, and `answers` has one for each step in turn.
    void take_course(const std::vector<Answer>& answers, const Answer& next) {
        begin_course();
        for (const Answer& answer : answers) {
            ASSERT_TRUE(app->top_is<CourseScreen>());
            EXPECT_THAT(words(), Not(HasSubstr("You did it!"))) << step_name();
            answer();
            EXPECT_THAT(words(), HasSubstr("You did it!")) << step_name();
            next();
        }
        EXPECT_FALSE(app->top_is<CourseScreen>());
        EXPECT_THAT(app->messages(), testing::Contains("You finished 15 of 15 scenes."));
    }
};

// clang-format off
TEST_F(Learner, DoesTheWholeCourseWithThePointerAlone) {
    take_course({
        [&] { drag(first_chicken, {250, 40}); },
        [&] { drag(1, {90, 60}); },
        [&] { drag(first_chicken, {190, 100}); },  // Two pixels short: the edges click together.
        [&] { drag(first_chicken, {193, 100}); },
        [&] { drag(first_chicken, {80, 44}); },
        [&] { drag(first_chicken, {86, 44}); },
        [&] { lead_to({270, 130}, 200); },
        [&] { click_dial(0, 1); lead_to({270, 130}, 60); },
        [&] { drag(first_chicken, {150, 116}); },
        [&] { drag(first_chicken, {220, 60}); },
        [&] { drag(first_chicken, {150, 116}); },
        [&] { lead_to({400, 250}, 80); },
        [&] { lead_to({400, 250}, 100); },
        [&] { lead_to({400, 64}, 160); },
        [&] { lead_to({72, 10}, 10); wait(60); },
        [&] { wait(60); lead_to({300, 100}, 60); },
        [&] { click_dial(0, 3); lead_to({410, 130}, 120); },
        [&] { click_dial(0, 7); lead_to({410, 130}, 120); },
        [&] { click_dial(0, 1); click_dial(1, -1); lead_to({410, 130}, 120); },
        [&] { lead_to({10, 180}, 120); },
        [&] { click_dial(0, 1); lead_to({10, 180}, 180); },
        [&] { lead_to({370, 166}, 120); },
        [&] { click_dial(0, 1); lead_to({370, 166}, 120); },
        [&] { click_dial(0, -2); wait(120); },
        [&] { lead_to({600, 196}, 30); wait(100); },
        [&] { click_dial(0, -2); lead_to({600, 196}, 30); wait(200); },
        [&] { click_dial(0, 3); wait(2); },
        [&] { click_dial(0, 1); wait(2); },
        [&] { click_dial(0, -5); wait(2); },
        [&] { click_dial(0, -4); wait(2); },
        [&] { click_dial(0, 1); wait(2); },
        [&] { lead_to({220, 250}, 90); },
        [&] { click_dial(0, 1); lead_to({220, 250}, 90); },
        [&] { click_dial(0, 1); wait(120); },
        [&] { click_dial(0, 1); wait(120); },
    }, [&] { click(target(course().is_at_end() ? "Finish" : "Next").centre()); });
}

TEST_F(Learner, DoesTheWholeCourseWithTheKeysAlone) {
    using scan::left, scan::right, scan::up, scan::down;
    // By hand, the chicken goes a pixel a tick, and rests for half a second where two edges meet.
    const auto ease = [&](int key, int frames) { hold_for({key}, frames); wait(40); };
    take_course({
        [&] { ease(right, 170); },
        [&] { ease(right, 170); ease(down, 100); },
        [&] { ease(right, 115); },
        [&] { ease(right, 115); },
        [&] { ease(right, 70); },
        [&] { ease(right, 100); },
        [&] { hold_for({right}, 45); wait(120); },
        [&] { key_dial(0, 1); hold_for({right}, 60); },
        [&] { ease(right, 130); },
        [&] { ease(up, 90); ease(right, 170); ease(down, 60); },
        [&] { ease(right, 130); },
        [&] { hold_for({right, down}, 80); },
        [&] { hold_for({right, down}, 100); },
        [&] { hold_for({up}, 40); hold_for({right}, 160); },
        [&] { hold_for({up}, 10); wait(60); },
        [&] { wait(60); hold_for({right}, 60); },
        [&] { key_dial(0, 3); hold_for({right}, 120); },
        [&] { key_dial(0, 7); hold_for({right}, 120); },
        [&] { key_dial(0, 1); key_dial(1, -1); hold_for({right}, 120); },
        [&] { hold_for({left}, 120); },
        [&] { key_dial(0, -1); hold_for({left}, 180); },
        [&] { hold_for({right}, 120); },
        [&] { key_dial(0, 1); hold_for({right}, 120); },
        [&] { key_dial(0, -2); wait(120); },
        [&] { hold_for({up}, 30); wait(100); },
        [&] { key_dial(0, -2); hold_for({up}, 30); wait(200); },
        [&] { key_dial(0, 3); wait(2); },
        [&] { key_dial(0, 1); wait(2); },
        [&] { key_dial(0, -5); wait(2); },
        [&] { key_dial(0, -4); wait(2); },
        [&] { key_dial(0, 1); wait(2); },
        [&] { hold_for({down}, 90); },
        [&] { key_dial(0, -1); hold_for({down}, 90); },
        [&] { key_dial(0, 1); wait(120); },
        [&] { key_dial(0, -1); wait(120); },
    }, [&] { tap(scan::enter); });
}
// clang-format on

TEST_F(Learner, OnAPhoneScrollsTheCardByADragAndSlidesADial) {
    begin_course();
    area = {0, 0, 360, 640};
    const Rect stage = target("Stage"), next = target("Next");
    EXPECT_LE(stage.bottom(), next.y);
    click(target("Tunnelling").centre());
    ASSERT_EQ(step_name(), "Tunnelling, step 1");

    const Rect track = target("Speed");
    point(Input::PointerDown, track.centre());
    point(Input::PointerMove, {track.right(), track.y - 60});
    point(Input::PointerUp, {track.right(), track.y - 60});
    EXPECT_EQ(reading(Quantity::Speed), dial_notches(Quantity::Speed).back());
    EXPECT_EQ(target("Speed"), track);

    const Point less = target("Speed -").centre();
    point(Input::PointerDown, less);
    point(Input::PointerMove, less - Point{0, 15});
    point(Input::PointerUp, less - Point{0, 15});
    EXPECT_EQ(reading(Quantity::Speed), dial_notches(Quantity::Speed).back());
    EXPECT_EQ(target("Speed").y, track.y - 15);
    click(target("Close").centre());
    EXPECT_FALSE(app->top_is<CourseScreen>());
}

TEST_F(Learner, DoesNoStepByDoingNothing) {
    begin_course();
    while (app->top_is<CourseScreen>()) {
        wait(150, 4.0 / 60);
        EXPECT_FALSE(course().is_step_done()) << step_name();
        tap_button(pad::right_shoulder);
    }
    EXPECT_THAT(app->messages(), testing::Contains("You finished 0 of 15 scenes."));
}

TEST_F(Learner, DoesNotFinishAStepByDraggingPastTheAnswer) {
    begin_course();
    click(target("Touching").centre());
    point(Input::PointerDown, on_stage({100, 110}));
    point(Input::PointerMove, on_stage({202, 110}));
    wait(5);
    EXPECT_EQ(reading(Quantity::Gap), 0);
    EXPECT_THAT(words(), HasSubstr("240 < 240\nfalse"));
    point(Input::PointerMove, on_stage({220, 110}));
    EXPECT_THAT(words(), HasSubstr("All four are true"));
    point(Input::PointerUp, on_stage({220, 110}));
    wait(5);
    EXPECT_EQ(reading(Quantity::Score), 1);
    EXPECT_FALSE(course().is_step_done());
}

TEST_F(Learner, RemembersFinishedStepsAndScenes) {
    begin_course();
    drag(first_chicken, {250, 40});
    relaunch();
    begin_course();
    EXPECT_EQ(course().scenes()[0].done, (std::vector{true, false}));
    EXPECT_THAT(words(), Not(HasSubstr("You did it!")));
    drag(first_chicken, {250, 40});
    EXPECT_THAT(words(), HasSubstr("You did it!"));
    tap(scan::page_down);
    drag(1, {90, 60});
    relaunch();
    begin_course();
    EXPECT_TRUE(course().scenes()[0].is_done());
    EXPECT_FALSE(course().scenes()[1].is_done());
    tap(scan::escape);
    EXPECT_THAT(words(), HasSubstr("Overlap\nDone\n"));
}

TEST_F(Learner, GoesBackByKeyPointerAndGamepadAndKeepsWhatIsDone) {
    begin_course();
    drag(first_chicken, {250, 40});
    for (int n = 0; n < 3; ++n) tap(scan::page_down);
    tap(scan::backspace);
    EXPECT_EQ(step_name(), "Touching, step 1");
    click(target("Back").centre());
    EXPECT_EQ(step_name(), "Overlap, step 2");
    for (int n = 0; n < 2; ++n) tap_button(pad::left_shoulder);
    EXPECT_EQ(step_name(), "Overlap, step 1");
    EXPECT_TRUE(course().is_step_done());
    tap_button(pad::b);
    EXPECT_FALSE(app->top_is<CourseScreen>());
}

TEST_F(Learner, FindsATeachersSceneInTheMenuAndSeesItsSaves) {
    const std::string level =
        "name = 'Far'\nmap = '@.........o'\n[[lesson]]\nchange = ['cell', 'speed']\nwhy = 'So.'\n";
    save("lab/far.toml", level + "ask = 'Hurry.'\nuntil = 'score == 1 and speed > 4'");
    app->open<TitleScreen>();
    click("Learn collisions");
    click("My scenes");
    click("Far");
    hold_for({scan::right}, 100);
    EXPECT_THAT(words(), testing::AllOf(HasSubstr("Hurry."), Not(HasSubstr("So."))));
    tap_button(pad::x);
    tap_button(pad::right_stick);
    hold_for({scan::right}, 100);
    EXPECT_THAT(words(), HasSubstr("So."));

    save("lab/far.toml", level + "ask = 'Slowly.'\nuntil = 'scroe == 1'");
    wait(60);
    EXPECT_THAT(app->messages(), testing::Contains(HasSubstr("far.toml:7:9")));
    save("lab/far.toml", level + "ask = 'Slowly, please.'\nuntil = 'score == 1'");
    wait(60);
    EXPECT_THAT(words(), HasSubstr("Slowly, please."));
}

}  // namespace
}  // namespace coop
