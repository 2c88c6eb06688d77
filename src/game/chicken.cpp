// The chicken's move and slide. It is the loop in move_and_slide.hpp, and also touches what lies on each segment.
#include "game/chicken.hpp"

#include <utility>

#include "collision/angle.hpp"
#include "game/bounce.hpp"
#include "game/nudge.hpp"
#include "game/obstacles.hpp"
#include "game/returns.hpp"
#include "game/skills.hpp"
#include "game/steering.hpp"
#include "game/things/teleporters.hpp"
#include "game/touches.hpp"

namespace coop {
namespace {

/// The speed at which a chicken is sent back after `hit`, having come at `speed`.
Fixed rebound(const Tick& tick, Bounce bounce, const Hit& hit, Fixed speed) {
    const Tuning& tuning = tick.level.tuning;
    if (bounce.how == Bounce::How::Launch) return -hit.direction * bounce.amount;
    if (bounce.how == Bounce::How::None || sign(speed) != hit.direction) return 0;
    const bool boosted = bounce.how == Bounce::How::Boost && tick.level.mode == Mode::Platform && tick.intent.jump_held;
    return boosted ? -std::min(max_speed, std::max(speed, tuning.jump) + tuning.boost) : reversed(speed, bounce.amount);
}

/// The chicken bounces off what it has hit, or loses its speed on that axis and perhaps lands.
void stop_or_bounce(const MoveAndSlide& move, const Hit& hit, bool was_grounded) {
    const Tick& tick = move.tick;
    const Fixed gravity = tick.level.gravity(), speed = tick.body(chicken_id).velocity[hit.axis];
    const bool from_above = gravity > 0 && hit.axis == Axis::Y && hit.direction > 0;
    each_hit_with(move, hit, [&](ThingId id) {
        tick.report(Happened::Blocked, id, along(hit.axis, -hit.direction));
        if (id != nothing) call(behaviour_of(tick, id).stopped_chicken, tick, id);
    });

    const Bouncer bouncer = strongest_bouncer(move, hit);
    const Fixed back = rebound(tick, bouncer.bounce, hit, speed);
    // A bounce that gravity would undo at once is standing still.
    const bool resting = from_above && bouncer.bounce.how != Bounce::How::Launch && -back <= gravity;
    if (back != 0 && !resting) {
        set_speed(tick, hit.axis, back);
        end_dash(tick);
        if (bouncer.bounce.how != Bounce::How::Reverse) tick.state.chicken.flaps_used = 0;
        return tick.report(Happened::Bounced, bouncer.id, along(hit.axis, back));
    }
    if (sign(speed) == hit.direction) set_speed(tick, hit.axis, 0);
    if (!from_above || speed < 0) return;
    if (!was_grounded) tick.report(Happened::Landed, hit.obstacle.id, {0, speed});
    tick.state.chicken.grounded = true;
    tick.state.chicken.flaps_used = 0;
}

/// Lets solids such as doors vanish as they are hit. If any does, the chicken carries on as it was going.
bool break_through(MoveAndSlide& move, const Hit& hit) {
    bool opened = false;
    each_hit_with(move, hit, [&](ThingId id) {
        if (id != nothing) opened |= call(behaviour_of(move.tick, id).gives_way, move.tick, id);
    });
    if (!opened) return false;
    move.turn({move.segment.origin, move.segment.motion, hit.enter});
    list_obstacles(move);
    return true;
}

void bounce_off_enemy(MoveAndSlide& move, TickFraction when) {
    const Tick& tick = move.tick;
    const Tuning& tuning = tick.level.tuning;
    const bool full_jump = tick.level.mode == Mode::Platform && tick.intent.jump_held;
    set_speed(tick, Axis::Y, full_jump ? -std::max(tuning.stomp, tuning.jump) : -tuning.stomp);
    tick.state.chicken.flaps_used = 0;
    move.turn(halt(move.segment, Axis::Y, when));
}

/// Adds wind and the like to the move, so that they are swept with the rest of it.
void add_drift(MoveAndSlide& move) {
    const Tick& tick = move.tick;
    if (tick.state.chicken.hold_ticks > 0 || tick.state.chicken.perched) return;
    Vec drift;
    for (const Kind kind : tick.level.kinds_present) drift = drift + call(behaviour_of(kind).drift, tick);
    if (drift != Vec{}) move.turn({move.segment.origin, within_speed_limit(move.segment.motion + drift)});
}

/// Follows the path to the end of the tick, or to whatever ends it early.
Interruption travel(MoveAndSlide& move) {
    const Tick& tick = move.tick;
    const bool was_grounded = std::exchange(tick.state.chicken.grounded, false);
    ThingId last_lift = nothing;
    for (bool nudged = false;;) {
        const std::optional<Hit> hit = move.next_hit();
        const Interruption touch = touch_along(tick, move.segment_until(hit));
        if (touch.outcome == Outcome::Stomp) {
            bounce_off_enemy(move, touch.when);
            continue;
        }
        if (touch.outcome != Outcome::CarryOn || !hit) return touch;

        tick.body(chicken_id).corner = box_at(move.segment, hit->enter).corner();
        if (hits_the_pit(tick.level, *hit)) return {Outcome::Hurt, hit->enter};
        if (wrap_at_edge(move, *hit) || break_through(move, *hit)) continue;
        if (!nudged && (nudged = nudge(move, *hit))) continue;

        stop_or_bounce(move, *hit, was_grounded);
        if (hit->obstacle.path.motion != Vec{}) last_lift = hit->obstacle.id;
        if (!move.slide_along(*hit)) return {Outcome::Hurt, hit->enter, last_lift};
    }
}

void resolve_chicken(const Tick& tick, MoverIndex mover) {
    MoveAndSlide move(tick, mover);
    if (tick.state.chicken.return_blocked) {
        move.stop_at(tick_start);
        move.finish();
        return return_chicken(tick);
    }
    add_drift(move);
    const Interruption end = travel(move);
    if (end.outcome != Outcome::CarryOn) move.stop_at(end.when);
    move.finish();

    if (end.outcome == Outcome::Win) {
        tick.state.status = Status::Won;
        tick.report(Happened::Won, end.by);
    } else if (end.outcome == Outcome::Teleport) {
        teleport(tick, end.by);
    } else if (end.outcome == Outcome::Hurt || is_in_the_pit(tick, chicken_id)) {
        hurt(tick, end.by);
    }
}

void start_chicken(const Level& level, State& state) {
    const Thing& chicken = level.things[chicken_id];
    state.chicken.heading = wrapped_angle(chicken.angle);
    state.chicken.return_point = chicken.box.corner();
    if (level.mode == Mode::Walk) state.chicken.knock = {chicken.vx, chicken.vy};
}

}  // namespace

void set_speed(const Tick& tick, Axis axis, Fixed speed) {
    Chicken& chicken = tick.state.chicken;
    tick.body(chicken_id).velocity[axis] = speed;
    if (tick.level.mode == Mode::Walk) chicken.knock[axis] = speed;
    if (axis == Axis::Y && speed != 0) {
        // The jump key can neither add to a launch nor cut it short.
        chicken.jumping = chicken.grounded = false;
        chicken.coyote_ticks = 0;
    }
}

const Behaviour behaviour::chicken{.start = start_chicken, .move = steer_chicken, .resolve = resolve_chicken};

}  // namespace coop
