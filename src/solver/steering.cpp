#include "solver/steering.hpp"

#include <cmath>

#include "collision/angle.hpp"

namespace coop::solving {
namespace {

std::int64_t dot(Vec a, Vec b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }

Vec with_length(Vec v, Fixed size) {
    const Fixed now = std::max(1, length(v));
    return {mul_div(v.x, size, now), mul_div(v.y, size, now)};
}

struct Course {
    Vec wanted;  ///< The velocity to have.
    Vec aim;     ///< The way to point, a pixel long: along the change, plus a little for drag and gravity.
};

Course course_to(const Level& level, const State& state, Vec place, Fixed speed) {
    const Body& body = state.bodies[first_chicken];
    const Vec wanted = with_length(place - body.corner, speed);
    const Vec lift{0, -8 * level.gravity()};
    return {wanted, with_length(wanted - body.velocity + scaled(wanted, ratio(0.5)) + lift, pixel)};
}

Vec heading_after(const Level& level, const State& state, Keys keys, Fixed size) {
    const int turn = int{(keys & key::right) != 0} - int{(keys & key::left) != 0};
    return pointing(wrapped_angle(state.players[0].heading + turn * level.tuning.turn), size);
}

/// The turning key, if any, that points the chicken most nearly along `aim`.
Keys turn_towards(const Level& level, const State& state, Vec aim) {
    return std::ranges::max({key::none, key::left, key::right}, {},
                            [&](Keys keys) { return dot(heading_after(level, state, keys, pixel), aim); });
}

bool can_throw(const State& state) { return (state.players[0].held & key::action) == 0; }

/// Where `target` is, and how it moves, as the chicken sees it.
Body seen_from_chicken(const Level& level, const State& state, ThingId target) {
    const Vec motion = is_dazed(level, state, target) ? Vec{} : velocity_of(level, state, target);
    return {box_of(level, state, target).centre() - box_of(level, state, first_chicken).centre(),
            motion - state.bodies[first_chicken].velocity};
}

}  // namespace

Keys steer(const Level& level, const State& state, Vec place, Fixed speed) {
    const auto [wanted, aim] = course_to(level, state, place, speed);
    const Keys side = turn_towards(level, state, aim);
    if (dot(heading_after(level, state, side, pixel), aim) > pixel * pixel * 6 / 10) return side | key::up;
    const Vec velocity = state.bodies[first_chicken].velocity;
    const bool off_course = 2 * dot(velocity, wanted) < std::int64_t{length(velocity)} * speed;
    return off_course || length(velocity) > speed ? side | key::down : side;
}

Keys steer_by_recoil(const Level& level, const State& state, Vec place, Fixed speed) {
    const auto [wanted, aim] = course_to(level, state, place, speed);
    const Keys side = turn_towards(level, state, Vec{} - aim);
    const bool lined_up = dot(heading_after(level, state, side, pixel), aim) < -pixel * pixel * 8 / 10;
    const Vec velocity = state.bodies[first_chicken].velocity;
    if (!lined_up) return level.gravity() > 0 || dot(velocity, wanted) <= 0 ? side | key::down : side;
    const bool lagging = dot(wanted - velocity, aim) / pixel > std::min(level.tuning.recoil, speed) / 2;
    return lagging && can_throw(state) ? side | key::action : side;
}

bool egg_would_hit(const Level& level, const State& state, Keys keys, ThingId target) {
    const Body seen = seen_from_chicken(level, state, target);
    const Vec egg = heading_after(level, state, keys, level.tuning.egg_speed) - seen.velocity;
    if (!can_throw(state) || dot(egg, seen.corner) <= 0) return false;
    const Box box = box_of(level, state, target);
    const std::int64_t miss = std::abs(dot({-egg.y, egg.x}, seen.corner)) / std::max(1, length(egg));
    return miss < std::min(box.w, box.h) / 2;
}

Keys take_aim(const Level& level, const State& state, ThingId target) {
    const Body seen = seen_from_chicken(level, state, target);
    // Leading the target by its own motion cancels that motion's sideways part.
    const Vec aim = with_length(seen.corner, level.tuning.egg_speed) + seen.velocity;
    const Keys side = turn_towards(level, state, aim);
    const std::int64_t daze_in_flight = std::int64_t{state_of(state, target).timer} * level.tuning.egg_speed;
    const bool too_soon = is_dazed(level, state, target) && daze_in_flight > length(seen.corner) / 2;
    return !too_soon && egg_would_hit(level, state, side, target) ? side | key::action : side | key::down;
}

Ticks ticks_to_steer(const Level& level, const State& state, Vec place) {
    const auto [wanted, aim] = course_to(level, state, place, cruising_speed(level));
    const Vec change = wanted - state.bodies[first_chicken].velocity;
    const bool backwards = flies_by_recoil(level);
    const Ticks thrusting =
        length(change) / std::max<double>(backwards ? level.tuning.recoil / 4 : level.tuning.thrust, 1);
    const double chord = to_pixels(length(pointing(state.players[0].heading, pixel) - (backwards ? Vec{} - aim : aim)));
    const Ticks turning = chord * 75 * degree / std::max(level.tuning.turn, degree / 4);
    // It still moves towards the place while it does both, so only a share of each counts.
    return std::min(thrusting, 120.0) * 0.4 + turning * 0.6;
}

}  // namespace coop::solving
