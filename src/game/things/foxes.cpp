// Foxes patrol, turning at walls and, under gravity, at drops.
#include "game/move_and_slide.hpp"
#include "game/steering.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

/// How far a fox can go in `direction` before its nose passes a drop, up to `most`. Any way at all if it is in the air.
Fixed room_before_a_drop(Box fox, int direction, Fixed most, std::span<const Obstacle> obstacles) {
    const Fixed nose = direction > 0 ? fox.right() : fox.left();
    const auto ahead = [&](Box floor) {
        const Fixed a = direction * (floor.left() - nose), b = direction * (floor.right() - nose);
        return std::pair(std::min(a, b), std::max(a, b));
    };
    Fixed floored = -fox.w;
    for (bool grew = true; grew && floored < most;) {
        grew = false;
        for (const Obstacle& floor : obstacles) {
            if (floor.path.origin.top() != fox.bottom()) continue;
            const auto [from, to] = ahead(floor.path.origin);
            if (to <= floored || (from >= 0 && (from > floored || floored == -fox.w))) continue;
            floored = to;
            grew = true;
        }
    }
    return floored == -fox.w ? most : std::clamp(floored, 0, most);
}

void start_foxes(const Level& level, State& state) {
    for (const ThingId id : level.ids(Kind::Fox)) {
        const Thing& fox = level.things[id];
        const Axis patrol = level.gravity() > 0 ? Axis::X : axis_of(fox.facing);
        state.bodies[id].velocity = along(patrol, sign_of(fox.facing) * fox.speed);
    }
}

void move_foxes(const Tick& tick) {
    if (tick.level.gravity() == 0) return;
    for (const ThingId id : tick.level.ids(Kind::Fox)) {
        if (is_live(tick.state, id)) fall(tick.level, tick.body(id).velocity);
    }
}

void turn_at_a_drop(MoveAndSlide& move, Vec& velocity) {
    const int way = sign(velocity.x);
    const Fixed pace = std::abs(velocity.x);
    if (way == 0) return;
    const Fixed room = room_before_a_drop(move.segment.origin, way, pace, move.tick.scratch.obstacles);
    if (room == pace) return;
    velocity.x = -velocity.x;
    move.turn({move.segment.origin, move.segment.motion - Vec{way * (pace - room), 0}});
}

void resolve_fox(const Tick& tick, MoverIndex mover) {
    const bool falls = tick.level.gravity() > 0;
    MoveAndSlide move(tick, mover);
    Vec& velocity = tick.body(move.id).velocity;
    if (falls) turn_at_a_drop(move, velocity);
    slide_to_the_end(move, [&](const Hit& hit) {
        Fixed& speed = velocity[hit.axis];
        if (sign(speed) == hit.direction) speed = falls && hit.axis == Axis::Y ? 0 : -speed;
    });
}

Outcome touch_fox(const Tick& tick, const Touch& touch) {
    const bool stomp = tick.level.gravity() > 0 && !touch.already && touch.axis == Axis::Y && touch.direction > 0;
    if (!stomp) return touch_enemy(tick, touch);
    hit_enemy(tick, touch.id);
    return Outcome::Stomp;
}

}  // namespace

const Behaviour behaviour::fox{.start = start_foxes,
                               .move = move_foxes,
                               .resolve = resolve_fox,
                               .touched = touch_fox,
                               .touch_order = TouchOrder::Hazard,
                               .struck = hit_enemy};

}  // namespace coop
