// The course's screen, and the card beside its scene: where the learner is, what to do, why, and the buttons.
#pragma once

#include <cstddef>

#include "lab/course/bench.hpp"
#include "lab/course/course.hpp"
#include "lab/course/hand.hpp"
#include "platform/watcher.hpp"
#include "render/scene.hpp"
#include "run/clock.hpp"
#include "ui/controls.hpp"
#include "ui/scroller.hpp"
#include "ui/shell.hpp"
#include "ui/sounds.hpp"

namespace coop {

/// Taking a course: its input, its clock and its sounds.
class CourseScreen : public ShellScreen {
public:
    CourseScreen(Shell& app, Course course);

    void handle(const Input& input) override;
    bool wants_tab() const override { return true; }
    bool update(double seconds, bool on_top) override;
    void draw(Canvas& canvas) override;
    bool is_animated() const override { return focused_; }
    TouchNeeds touch_needs() const override;
    bool wants_pointer() const override { return true; }
    std::optional<Subject> subject() override { return Subject{.screen = this, .path = course_.scene().path}; }

    const Course& course() const { return course_; }

private:
    /// Where everything is. What is `scrolled` is seen only in the scroller's sight.
    struct Places {
        Rect stage, card;
        Layout fixed, scrolled;
    };

    Places lay_out();
    Element card_buttons();
    Element scene_dots();
    Element instruments();
    std::string keys_text() const;
    void press(const Input& input);
    void point(const Input& input);
    void turn_dial(int way);
    void go_on();
    void go_back();
    void restart();
    /// Call when the course has moved to another step.
    void begin_step();
    void remake_scene();
    void reload();
    void tick();
    void finish_step();

    Course course_;
    Scene scene_;
    int scene_edition_ = 0;
    Hand hand_;
    Controls controls_;
    Clock clock_;
    EventSounds event_sounds_;
    Watcher watcher_;
    std::size_t chosen_dial_ = 0;
    Scroller scroller_;
    Rect stage_;                     ///< As it was last laid out.
    std::optional<Button> pressed_;  ///< What the pointer went down on. One with a value is the chosen dial's track.
    bool why_revealed_ = false;
    bool focused_ = true, waiting_ = false;
};

/// Whether every step of the scene with that id has been done, now or in an earlier sitting.
bool is_scene_done(const Profile& profile, const std::string& id);

/// If the level at `path` has a lesson, opens the course of the scenes in its folder there, and returns true.
bool open_course(Shell& app, const std::filesystem::path& path, const Loaded& loaded);

/// The menu of the course, the sandboxes and the player's own scenes.
void open_lab(Shell& app, std::function<void(const std::filesystem::path&)> open_scene);

}  // namespace coop
