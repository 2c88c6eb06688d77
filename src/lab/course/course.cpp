#include "lab/course/course.hpp"

#include <utility>

#include "game/step.hpp"
#include "levels/values.hpp"

namespace coop {

Exercise::Exercise(Level level, LessonStep lesson_step)
    : written_(std::move(level)), step_(std::move(lesson_step)), readings_(starting_dials(written_, step_)) {
    restart();
}

void Exercise::restart() {
    level_ = dialled(written_, step_, readings_);
    ++edition_;
    rules_ = rules_with(readings_[Quantity::Mistake] != 0 ? step_.mistake : Mistake::None);
    now_ = start(level_);
    now_.endless_lives = true;
    before_ = right_before_ = right_now_ = now_;
    scratch_ = {};
    put_at_ = chicken();
    footprints_.assign(1, put_at_);
    std::ranges::fill(std::span(readings_.values).subspan(dial_count), 0);
    measure_place(readings_, level_, now_, player());
}

void Exercise::set_dial(Quantity dial, double value) {
    if (std::exchange(readings_[dial], value) == value) return;
    if (dial == Quantity::Cell) level_.cell = to_stored(value);
    if (changes_level(dial)) restart();
}

void Exercise::advance(Keys keys) {
    constexpr std::size_t most_footprints = 60;
    before_ = now_;
    scratch_.broadphase = readings_[Quantity::Grid] != 0 ? Broadphase::Grid : Broadphase::AllPairs;
    rules_.step(level_, now_, keys, scratch_);
    if (mistake() != Mistake::None) {
        right_before_ = right_now_;
        step(level_, right_now_, keys, right_scratch_);
    }
    measure_tick(readings_, frame(1), player(), scratch_);
    done_ = done_ || std::ranges::all_of(step_.until, [&](const Condition& each) { return holds(each, readings_); });

    if (chicken() != footprints_.back()) footprints_.push_back(chicken());
    if (footprints_.size() > most_footprints) footprints_.pop_front();
}

void Exercise::put(ThingId id, Vec corner) {
    const Box box = kept_within(placed(level_.thing_boxes[id], corner), level_.bounds);
    if (id >= now_.bodies.size()) {
        // The level is not prepared again, as that would renumber its things.
        level_.things[id].box = level_.thing_boxes[id] = box;
        ++edition_;
    }
    for (State* state : {&now_, &right_now_}) {
        if (id < state->bodies.size()) state->bodies[id] = {box.corner(), {}};
        Player& held = state->players[player().id];
        held.idle_since_respawn = held.hovering = false;
        held.hold_ticks = held.invulnerable_ticks = 0;
    }
    before_ = now_;
    right_before_ = right_now_;
    put_at_ = chicken();
    measure_place(readings_, level_, now_, player());
}

std::optional<Frame> Exercise::right_frame(float between) const {
    if (mistake() == Mistake::None) return std::nullopt;
    return Frame{level_, right_before_, right_now_, between};
}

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
