#include "lab/course/course.hpp"

#include <utility>

namespace coop {

std::optional<CourseScene> course_scene(const std::filesystem::path& path, Loaded loaded) {
    if (!loaded.level || loaded.lesson.empty()) return std::nullopt;
    std::vector<bool> done(loaded.lesson.size());
    return CourseScene{path, std::move(*loaded.level), std::move(loaded.lesson), std::move(done)};
}

Course::Course(std::vector<CourseScene> scenes, std::size_t first)
    : scenes_(std::move(scenes)), scene_(first), exercise_(scene().level, scene().lesson.front()) {}

void Course::go_to(std::size_t scene_number, std::size_t step_number) {
    scene_ = scene_number;
    step_ = std::min(step_number, scene().lesson.size() - 1);
    exercise_ = Exercise(scene().level, scene().lesson[step_]);
}

void Course::go_on() {
    if (step_ + 1 < scene().lesson.size()) return go_to(scene_, step_ + 1);
    if (!is_at_end()) go_to(scene_ + 1);
}

void Course::go_back() {
    if (step_ > 0) return go_to(scene_, step_ - 1);
    if (!is_at_start()) go_to(scene_ - 1, most_steps);
}

void Course::replace_scene(CourseScene saved) {
    scenes_[scene_] = std::move(saved);
    go_to(scene_, step_);
}

bool Course::advance(Keys keys) {
    const bool was_done = exercise_.is_done();
    exercise_.advance(keys);
    if (was_done || !exercise_.is_done()) return false;
    scenes_[scene_].done[step_] = true;
    return true;
}

}  // namespace coop
