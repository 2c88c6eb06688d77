#pragma once

#include <optional>

#include "lab/course/course.hpp"

namespace coop {

/// The learner's hold on a scene. In a step done by hand, the pointer drags boxes and the keys ease the chicken along.
/// In any other, the chicken heads for a pointer that is held down, so a finger can do all that keys do.
class Hand {
public:
    /// `reach` is how far from a box still takes hold of it, and how near two edges must be to click together.
    void press(const Exercise& exercise, Vec at, Fixed reach);
    void move(Exercise& exercise, Vec at);
    void let_go() { pointer_.reset(); }

    /// Call once a tick. Returns the keys to run it with, or nothing while time waits for the hand.
    std::optional<Keys> tick(Exercise& exercise, Keys keys);

    /// The place that the chicken is heading for, if it is.
    std::optional<Vec> goal() const { return held_ == nothing ? pointer_ : std::nullopt; }

private:
    void ease(Exercise& exercise, Keys keys);

    std::optional<Vec> pointer_;
    ThingId held_ = nothing;
    Vec grip_;  ///< From the held box's corner to the pointer.
    Fixed reach_ = 0;
    int waiting_ticks_ = 0, resting_ticks_ = 0;
};

}  // namespace coop
