#include "lab/course/hand.hpp"

#include <cmath>
#include <numbers>

#include "lab/inspector.hpp"

namespace coop {
namespace {

/// Time waits this long after the keys, so that two taps are one move. Keys rest as long where two edges meet.
constexpr int pause_ticks = ticks_per_second / 2;

/// `box`, moved flush with `other_box` on each axis where it is within `reach` of that.
Box clicked_to(Box box, Box other_box, Fixed reach) {
    for (const Axis axis : axes) {
        for (const Fixed by : {other_box.low(axis) - box.high(axis), other_box.high(axis) - box.low(axis)}) {
            if (std::abs(by) <= reach) box = box + along(axis, by);
        }
    }
    return box;
}

Keys keys_to_fly(const Player& player, Vec way) {
    const double bearing = std::atan2(way.y, way.x) * 180 / std::numbers::pi;
    const double turn = std::remainder(bearing - static_cast<double>(player.heading) / degree, 360);
    const Keys turning = turn > 4 ? key::right : turn < -4 ? key::left : key::none;
    return turning | (std::abs(turn) < 30 ? key::up : key::none);
}

Keys keys_towards(const Level& level, const Player& player, Box chicken, Vec goal) {
    const Vec way = goal - chicken.centre();
    if (level.mode == Mode::Fly) return keys_to_fly(player, way);
    const Fixed near = level.tuning.speed / 2;
    const Keys across = way.x > near ? key::right : way.x < -near ? key::left : key::none;
    const bool jumps = way.y < -2 * chicken.h && (player.grounded || player.jumping);
    if (level.mode == Mode::Platform) return across | (jumps ? key::up : key::none);
    return across | (way.y > near ? key::down : way.y < -near ? key::up : key::none);
}

}  // namespace

void Hand::press(const Exercise& exercise, Vec at, Fixed reach) {
    reach_ = reach;
    held_ = nothing;
    if (exercise.lesson_step().by_hand) {
        const bool on_chicken = overlaps(exercise.chicken(), unit_box(at));
        held_ = on_chicken ? exercise.player().id : thing_at(exercise.frame(1), {}, at, 3 * reach);
        if (held_ == nothing) return;
        grip_ = at - exercise.box(held_).corner();
    }
    pointer_ = at;
}

void Hand::move(Exercise& exercise, Vec at) {
    if (!pointer_) return;
    pointer_ = at;
    if (held_ == nothing) return;
    const Level& level = exercise.level();
    const Vec corner = at - grip_;
    Box box = placed(level.thing_boxes[held_], {corner.x / pixel * pixel, corner.y / pixel * pixel});
    const ThingId neighbour =
        held_ == exercise.player().id ? nearest_thing(level, exercise.now(), box) : exercise.player().id;
    if (neighbour != nothing) box = clicked_to(box, exercise.box(neighbour), reach_);
    exercise.put(held_, box.corner());
}

void Hand::ease(Exercise& exercise, Keys keys) {
    const auto held = [&](Keys bit) { return (keys & bit) != 0 ? pixel : 0; };
    const Vec by{held(key::right) - held(key::left), held(key::down) - held(key::up)};
    const Box box = exercise.chicken() + by;
    const ThingId neighbour = nearest_thing(exercise.level(), exercise.now(), box);
    if (neighbour == nothing) return exercise.put(exercise.player().id, box.corner());
    const Box thing = exercise.box(neighbour), flush = clicked_to(box, thing, pixel / 2);
    exercise.put(exercise.player().id, flush.corner());
    const Vec shared = shared_shadows(flush, thing);
    if (std::ranges::any_of(axes,
                            [&](Axis axis) { return by[axis] != 0 && shared[axis] == 0 && shared[other(axis)] > 0; }))
        resting_ticks_ = pause_ticks;
}

std::optional<Keys> Hand::tick(Exercise& exercise, Keys keys) {
    if (!exercise.lesson_step().by_hand)
        return pointer_ && keys == key::none
                   ? keys_towards(exercise.level(), exercise.player(), exercise.chicken(), *pointer_)
                   : keys;
    if (keys == key::none) {
        resting_ticks_ = 0;
        waiting_ticks_ = std::max(0, waiting_ticks_ - 1);
    } else {
        waiting_ticks_ = pause_ticks;
        resting_ticks_ = std::max(0, resting_ticks_ - 1);
        if (resting_ticks_ == 0) ease(exercise, keys);
    }
    return pointer_ || waiting_ticks_ > 0 ? std::nullopt : std::optional(key::none);
}

}  // namespace coop
