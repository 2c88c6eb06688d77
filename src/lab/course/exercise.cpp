#include "lab/course/exercise.hpp"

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
    put_at_ = box_of(level_, now_, first_chicken);
    footprints_.assign(1, put_at_);
    std::ranges::fill(std::span(readings_.values).subspan(dial_count), 0);
    measure_place(readings_, level_, now_);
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
    measure_tick(readings_, frame(1), scratch_);
    done_ = done_ || std::ranges::all_of(step_.until, [&](const Condition& each) { return holds(each, readings_); });

    if (const Box chicken = box_of(level_, now_, first_chicken); chicken != footprints_.back())
        footprints_.push_back(chicken);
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
        state->players[0].idle_since_respawn = state->players[0].hovering = false;
        state->players[0].hold_ticks = state->players[0].invulnerable_ticks = 0;
    }
    before_ = now_;
    right_before_ = right_now_;
    put_at_ = box_of(level_, now_, first_chicken);
    measure_place(readings_, level_, now_);
}

std::optional<Frame> Exercise::right_frame(float between) const {
    if (mistake() == Mistake::None) return std::nullopt;
    return Frame{level_, right_before_, right_now_, between};
}

}  // namespace coop
