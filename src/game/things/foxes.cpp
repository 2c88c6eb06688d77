// Foxes patrol, turning at walls and, under gravity, at drops.
#include "game/goals.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/movement/steering.hpp"
#include "game/parts/attacks.hpp"
#include "game/parts/chase.hpp"
#include "game/parts/presence.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

/// A fox with less space than this, or than a third of its length, stands still instead of shivering to and fro.
constexpr Fixed least_patrol = px(8);

Axis patrol_axis(const Level& level, const Thing& fox) { return level.gravity() > 0 ? Axis::X : axis_of(fox.facing); }

/// Any part of a solid that is level with the soles counts, so it does not matter how a wall is cut into pieces.
bool is_floor_for(Box fox, const Obstacle& obstacle) {
    const Box box = obstacle.path.origin;
    if (obstacle.one_way || obstacle.id == nothing) return box.top() == fox.bottom();
    return box.top() <= fox.bottom() && fox.bottom() < box.bottom();
}

/// How far a fox can go in `direction` before its nose passes a drop, up to `most`. Any way at all if it is in the air.
Fixed distance_to_a_drop(Box fox, int direction, Fixed most, std::span<const Obstacle> obstacles) {
    const Fixed nose = direction > 0 ? fox.right() : fox.left();
    const auto ahead = [&](Box floor) {
        const Fixed a = direction * (floor.left() - nose), b = direction * (floor.right() - nose);
        return std::pair(std::min(a, b), std::max(a, b));
    };
    Fixed floor_end = -fox.w;
    for (bool grew = true; grew && floor_end < most;) {
        grew = false;
        for (const Obstacle& floor : obstacles) {
            if (!is_floor_for(fox, floor)) continue;
            const auto [from, to] = ahead(floor.path.origin);
            if (to <= floor_end || (from >= 0 && (from > floor_end || floor_end == -fox.w))) continue;
            floor_end = to;
            grew = true;
        }
    }
    return floor_end == -fox.w ? most : std::clamp(floor_end, 0, most);
}

/// How far a fox could go before a wall or a drop, up to `most`.
Fixed clearance_ahead(Motion& motion, Box fox, Axis axis, int direction, Fixed most) {
    const auto& [level, state, scratch, intents] = motion.tick;
    const Segment probe{fox, along(axis, direction * most)};
    motion.query_along(probe);
    Fixed clearance = level.gravity() > 0 ? distance_to_a_drop(fox, direction, most, scratch.obstacles) : most;
    for (const Obstacle& obstacle : scratch.obstacles) {
        if (obstacle.id == nothing && level.edges == Edges::Wrap) continue;
        if (const std::optional<SweepHit> hit =
                blocks(probe, {{obstacle.path.origin}, obstacle.id, obstacle.one_way})) {
            clearance = std::min(clearance, mul_div(most, hit->enter.distance, hit->enter.speed));
        }
    }
    return clearance;
}

/// Reverses `speed`, unless the fox would only have to turn again at once.
void turn_round(Motion& motion, Box fox, Axis axis, Fixed& speed) {
    const Fixed needed = std::clamp(fox.size()[axis] / 3, 1, least_patrol);
    if (clearance_ahead(motion, fox, axis, -1, needed) + clearance_ahead(motion, fox, axis, 1, needed) >= needed)
        speed = -speed;
}

void turn_at_a_drop(Motion& motion, Vec& velocity) {
    const Box fox = motion.segment.origin;
    const int way = sign(velocity.x);
    const Fixed pace = std::abs(velocity.x);
    if (way == 0) return;
    motion.query_along({fox, {velocity.x, 0}});
    const Fixed clearance = distance_to_a_drop(fox, way, pace, motion.tick.scratch.obstacles);
    if (clearance < pace) turn_round(motion, fox, Axis::X, velocity.x);
    motion.turn({fox, motion.segment.motion - Vec{way * (pace - clearance), 0}});
}

void resolve_fox(const Tick& tick, MoverIndex mover) {
    if (resolve_sleeper(tick, mover) || resolve_attacker(tick, mover)) return;
    const bool falls = tick.level.gravity() > 0;
    Motion motion(tick, mover);
    const Box fox = motion.segment.origin;
    const Axis patrol = patrol_axis(tick.level, tick.level.thing(motion.id));
    Vec& velocity = tick.body(motion.id).velocity;
    // A dazed fox stands still, and keeps its velocity to remember which way it was going.
    if (is_dazed(tick.level, tick.state, motion.id)) {
        motion.turn({fox, motion.segment.motion - along(patrol, velocity[patrol])});
    } else if (falls) {
        turn_at_a_drop(motion, velocity);
    }
    move_and_slide(motion, cross_freely, [&](const Hit& hit) {
        Fixed& speed = velocity[hit.axis];
        if (sign(speed) == hit.direction && hit.axis == patrol) turn_round(motion, fox, patrol, speed);
        if (sign(speed) == hit.direction && hit.axis != patrol) speed = 0;
        return Response::CarryOn;
    });
}

void start_foxes(const Level& level, State& state) {
    for (const ThingId id : level.ids(Kind::Fox)) {
        const Thing& fox = level.things[id];
        if (fox.sleeps == 0)
            state.bodies[id].velocity = along(patrol_axis(level, fox), sign_of(fox.facing) * fox.speed);
    }
}

/// Sets a fox that was launched, or has been attacking, patrolling at its own speed: the way that it is going, or
/// faces.
void take_up_patrol(const Tick& tick, ThingId id) {
    const Thing& fox = tick.level.thing(id);
    const Axis axis = patrol_axis(tick.level, fox);
    Vec& velocity = tick.body(id).velocity;
    const int way = velocity[axis] != 0 ? sign(velocity[axis]) : sign_of(fox.facing);
    velocity = along(axis, way * pace_of(tick, id)) + Vec{0, tick.level.gravity() > 0 ? velocity.y : 0};
}

void move_foxes(const Tick& tick) {
    each_live(tick.level, tick.state, Kind::Fox, [&](ThingId id) {
        if (move_sleeper(tick, id) || move_attacker(tick, id)) return;
        if (tick.level.thing(id).attacks != 0) take_up_patrol(tick, id);
        if (tick.level.gravity() > 0) fall(tick.level, tick.body(id).velocity);
    });
}

/// One that is awake waits, as any enemy that comes does, until no chicken is near its place.
void come_back(const Tick& tick, ThingId id) {
    const Thing& fox = tick.level.thing(id);
    if (fox.back == 0 || !is_spent(tick.state, id)) return;
    if (tick.state.fright > 0 ||
        (fox.sleeps == 0 && overlaps_a_chicken(tick.level, tick.state, grown(fox.box, spawn_clearance)))) {
        edit_state_of(tick.state, id).timer = 1;
        return;
    }
    tick.body(id) = {fox.box.corner(), {}};
    set_away(tick.state, id, !is_due(tick.state, fox));
    if (fox.sleeps == 0) take_up_patrol(tick, id);
    if (is_live(tick.state, id)) tick.report(Happened::Appeared, id);
}

/// Gives each fox that was hit in this tick the speed of its rage.
void enrage_foxes(const Tick& tick) {
    for (const ThingState& kept : tick.state.thing_states) {
        const Thing& fox = tick.level.thing(kept.id);
        if (fox.kind != Kind::Fox || kept.timer != daze_ticks) continue;
        Fixed& speed = tick.body(kept.id).velocity[patrol_axis(tick.level, fox)];
        speed = sign(speed) * pace_of(tick, kept.id);
    }
}

Outcome touch_fox(const Tick& tick, Player& player, const Touch& touch) {
    // A fox whose armour has just turned a stomp may still be rising into the chicken.
    const auto turned = [&](const Event& event) {
        return event.what == Happened::Parried && event.thing == touch.id && event.player == player.id;
    };
    if (tick.level.thing(touch.id).armoured != 0 && tick.level.gravity() > 0 &&
        std::ranges::any_of(tick.scratch.events, turned))
        return Outcome::CarryOn;
    const bool stomp =
        tick.level.gravity() > 0 && !touch.initial_overlap && touch.axis == Axis::Y && touch.direction > 0;
    if (!stomp || tick.state.fright > 0 || is_dazed(tick.level, tick.state, touch.id))
        return touch_enemy(tick, player, touch);
    hit_enemy(tick, player, touch.id);
    return has_won_with_no_exit(tick.level, tick.state) ? Outcome::Win : Outcome::Stomp;
}

}  // namespace

const Behaviour behaviour::fox{.start = start_foxes,
                               .move = move_foxes,
                               .finish = enrage_foxes,
                               .resolve = resolve_fox,
                               .touched = touch_fox,
                               .touch_order = TouchOrder::Hazard,
                               .struck = hit_enemy,
                               .emitted = take_up_patrol,
                               .timer_ended = come_back};

}  // namespace coop
