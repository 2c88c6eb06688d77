// A course being taken: its scenes, and the step that is being done.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <optional>
#include <vector>

#include "lab/course/readings.hpp"
#include "lab/mistakes/compared_run.hpp"
#include "levels/level_file.hpp"

namespace coop {

/// One step of a lesson being done: the scene as its dials make it, the run, and whether the step is done yet.
class Exercise {
public:
    Exercise(Level level, LessonStep lesson_step);

    /// Back to the start of the run. The dials stay, and so does having done the step.
    void restart();
    void set_dial(Quantity dial, double value);

    /// One tick, of the mistake if it is on and then of the right chicken too.
    void advance(Keys keys);

    /// Puts a thing down at rest, as a hand does.
    void put(ThingId id, Vec corner);

    const LessonStep& lesson_step() const { return step_; }
    const Level& level() const { return level_; }
    const State& now() const { return now_; }
    /// A lesson has one player.
    const Player& player() const { return now_.players.front(); }
    Box box(ThingId id) const { return box_of(level_, now_, id); }
    Box chicken() const { return box(player().id); }
    Frame frame(float between) const { return {level_, before_, now_, between}; }
    /// The right run, while the mistake is on.
    std::optional<Frame> right_frame(float between) const;
    const Scratch& scratch() const { return scratch_; }
    const Readings& readings() const { return readings_; }
    bool is_done() const { return done_; }
    /// The one that is switched on.
    Mistake mistake() const { return rules_.mistake; }

    /// The chicken's last few places, oldest first.
    const std::deque<Box>& footprints() const { return footprints_; }
    /// Where it started, or where a hand last had it.
    Box put_at() const { return put_at_; }
    /// Goes up whenever the level changes, so that what is drawn from it can be made again.
    int edition() const { return edition_; }

private:
    Level written_, level_;
    LessonStep step_;
    Readings readings_;
    RunRules rules_;
    State before_, now_, right_before_, right_now_;
    Scratch scratch_, right_scratch_;
    std::deque<Box> footprints_;
    Box put_at_;
    int edition_ = 0;
    bool done_ = false;
};

/// A level with a lesson, and which of its steps the learner has done.
struct CourseScene {
    std::filesystem::path path;
    Level level;
    Lesson lesson;
    std::vector<bool> done;

    bool is_done() const { return std::ranges::count(done, false) == 0; }
};

/// Nothing unless `loaded` can be played and has a lesson.
std::optional<CourseScene> course_scene(const std::filesystem::path& path, Loaded loaded);

/// Some scenes in order, and the learner's place in them. Any step can be skipped or done again.
class Course {
public:
    /// `first` is an index into `scenes`.
    Course(std::vector<CourseScene> scenes, std::size_t first);

    void go_to(std::size_t scene_number, std::size_t step_number = 0);
    void go_on();
    void go_back();
    /// The present scene's file was saved again.
    void replace_scene(CourseScene saved);

    /// Runs a tick. Returns whether it finished the step.
    bool advance(Keys keys);

    const std::vector<CourseScene>& scenes() const { return scenes_; }
    const CourseScene& scene() const { return scenes_[scene_]; }
    std::size_t scene_number() const { return scene_; }
    std::size_t step_number() const { return step_; }
    bool is_at_start() const { return scene_ == 0 && step_ == 0; }
    bool is_at_end() const { return scene_ + 1 == scenes_.size() && step_ + 1 == scene().lesson.size(); }
    bool is_step_done() const { return scene().done[step_]; }

    Exercise& exercise() { return exercise_; }
    const Exercise& exercise() const { return exercise_; }

private:
    std::vector<CourseScene> scenes_;
    std::size_t scene_, step_ = 0;
    Exercise exercise_;
};

}  // namespace coop
