#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "lab/course/exercise.hpp"
#include "levels/level_file.hpp"

namespace coop {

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
