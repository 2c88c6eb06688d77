#include "solver/steering.hpp"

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
    const Body& body = state.bodies[chicken_id];
    const Vec wanted = with_length(place - body.corner, speed);
    const Vec lift{0, -8 * level.gravity()};
    return {wanted, with_length(wanted - body.velocity + scaled(wanted, ratio(0.5)) + lift, pixel)};
}

}  // namespace

Keys steer(const Level& level, const State& state, Vec place, Fixed speed) {
    const auto [wanted, aim] = course_to(level, state, place, speed);
    const auto alignment = [&, aim = aim](int turn) {
        return dot(pointing(wrapped_angle(state.chicken.heading + turn * level.tuning.turn), pixel), aim);
    };
    const int turn = std::ranges::max({0, -1, 1}, {}, alignment);
    const Keys side = turn == 0 ? key::none : turn < 0 ? key::left : key::right;
    if (alignment(turn) > pixel * pixel * 6 / 10) return side | key::up;
    const Vec velocity = state.bodies[chicken_id].velocity;
    const bool off_course = 2 * dot(velocity, wanted) < std::int64_t{length(velocity)} * speed;
    return off_course || length(velocity) > speed ? side | key::down : side;
}

Ticks ticks_to_steer(const Level& level, const State& state, Vec place) {
    const auto [wanted, aim] = course_to(level, state, place, cruising_speed(level));
    const Vec change = wanted - state.bodies[chicken_id].velocity;
    const Ticks thrusting = length(change) / std::max<double>(level.tuning.thrust, 1);
    const double chord = to_pixels(length(pointing(state.chicken.heading, pixel) - aim));
    const Ticks turning = chord * 75 * degree / std::max(level.tuning.turn, degree / 4);
    // It still moves towards the place while it does both, so only a share of each counts.
    return std::min(thrusting, 120.0) * 0.4 + turning * 0.6;
}

}  // namespace coop::solving
