#pragma once

#include <deque>
#include <optional>

#include "lab/course/measures.hpp"
#include "lab/mistakes/compared_run.hpp"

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

}  // namespace coop
