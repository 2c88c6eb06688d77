// The chicken's way through a tick: touch what is on each segment, then react to what ends it.
#include <utility>

#include "collision/angle.hpp"
#include "game/neighbours.hpp"
#include "game/nudge.hpp"
#include "game/resolve.hpp"
#include "game/touches.hpp"

namespace coop {
namespace {

using What = Interruption::What;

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

/// The speed at which `thing` sends back a chicken that hit it at `speed`, going in `direction`.
Fixed rebound(const Tick& tick, const Thing& thing, Fixed speed, int direction) {
    const Tuning& tuning = tick.level.tuning;
    if (thing.kind == Kind::Spring) return -direction * thing.power;
    if (sign(speed) != direction) return 0;
    if (thing.kind == Kind::Bumper) return reversed(speed, thing.bounce);
    if (tick.level.mode != Mode::Platform || !tick.intent.jump_held) return -speed;
    return -std::min(max_speed, std::max(speed, tuning.jump) + tuning.boost);
}

void hit_solid(const Tick& tick, const MoveAndSlide& journey, const Hit& hit, bool was_grounded) {
    const auto [axis, direction] = std::pair(hit.meeting.axis, hit.meeting.direction);
    const Fixed gravity = tick.level.gravity();
    const Fixed speed = tick.body(chicken_id).velocity[axis];
    const bool from_above = gravity > 0 && axis == Axis::Y && direction > 0;
    journey.each_alongside(
        hit, [&](const Obstacle& solid) { tick.report(Happened::Blocked, solid.id, along(axis, -direction)); });

    if (const Thing* thing = journey.reacting(hit)) {
        const Fixed back = rebound(tick, *thing, speed, direction);
        // A bounce that gravity would undo at once is standing still.
        const bool resting = from_above && thing->kind != Kind::Spring && -back <= gravity;
        if (back != 0 && !resting) {
            set_speed(tick, axis, back);
            const auto id = static_cast<ThingId>(thing - tick.level.things.data());
            return tick.report(Happened::Bounced, id, along(axis, back));
        }
    }
    if (sign(speed) == direction) set_speed(tick, axis, 0);
    if (!from_above || speed < 0) return;
    if (!was_grounded) tick.report(Happened::Landed, hit.obstacle.id, {0, speed});
    tick.state.chicken.grounded = true;
}

/// Opens `id` if it is a door whose key the chicken has.
bool unlock(const Tick& tick, ThingId id) {
    if (tick.level.kind_of(id) != Kind::Door) return false;
    if (!has_key_for(tick.state.chicken.colours, tick.level.things[id])) return false;
    set_live(tick.state, id, false);
    tick.report(Happened::Opened, id);
    return true;
}

bool open_doors(const Tick& tick, MoveAndSlide& journey, const Hit& hit) {
    bool opened = false;
    journey.each_alongside(hit, [&](const Obstacle& solid) { opened |= unlock(tick, solid.id); });
    if (!opened) return false;
    journey.turn({journey.segment().origin, journey.segment().motion, hit.meeting.enter});
    journey.list_obstacles();
    return true;
}

Fixed stomp_speed(const Tick& tick) {
    const Tuning& tuning = tick.level.tuning;
    return tick.level.mode == Mode::Platform && tick.intent.jump_held ? std::max(tuning.stomp, tuning.jump)
                                                                      : tuning.stomp;
}

/// Follows the path to the end of the tick, or to whatever ends it early.
std::optional<Interruption> travel(const Tick& tick, MoveAndSlide& journey) {
    const bool was_grounded = std::exchange(tick.state.chicken.grounded, false);
    ThingId last_lift = nothing;
    for (bool nudged = false;;) {
        const std::optional<Hit> hit = journey.next_hit();
        if (const std::optional<Interruption> touch = touch_along(tick, journey.segment_until(hit))) {
            if (touch->what != What::Stomp) return touch;
            set_speed(tick, Axis::Y, -stomp_speed(tick));
            journey.turn(halt(journey.segment(), Axis::Y, touch->when));
            continue;
        }
        if (!hit) return std::nullopt;

        const TickFraction when = hit->meeting.enter;
        tick.body(chicken_id).corner = box_at(journey.segment(), when).corner();
        if (journey.fell_out(*hit)) return Interruption{What::Hurt, when};
        if (journey.wrap(*hit) || open_doors(tick, journey, *hit)) continue;
        if (!nudged && nudge(tick, journey, *hit)) {
            nudged = true;
            continue;
        }
        hit_solid(tick, journey, *hit, was_grounded);
        if (hit->obstacle.path.motion != Vec{}) last_lift = hit->obstacle.id;
        if (journey.slide_along(*hit)) continue;
        // A chicken that is being held still has no way to escape, so it is only pushed clear.
        return tick.state.chicken.hold_ticks > 0 ? std::nullopt
                                                 : std::optional(Interruption{What::Hurt, when, last_lift});
    }
}

void hurt(const Tick& tick, ThingId by) {
    State& state = tick.state;
    Chicken& chicken = state.chicken;
    if (!state.endless_lives) --state.lives;
    tick.report(Happened::Hurt, by);
    for (const Axis axis : axes) set_speed(tick, axis, 0);
    if (state.lives <= 0) {
        state.status = Status::Lost;
        return tick.report(Happened::Lost);
    }
    chicken.jumping = chicken.grounded = false;
    chicken.coyote_ticks = chicken.jump_buffer = 0;
    chicken.heading = wrapped_angle(tick.level.things[chicken_id].angle);
    chicken.hold_ticks = tick.level.tuning.return_hold;
    chicken.invulnerable_ticks = tick.level.tuning.return_grace;
    put_down(tick, chicken_id, placed(tick.box(chicken_id), chicken.return_point));
}

void teleport(const Tick& tick, ThingId from) {
    const ThingId to = tick.level.partner_of(from);
    const Box there = centred_on(tick.box(chicken_id), tick.box(to));
    tick.report(Happened::Teleported, from, there.corner() - tick.box(chicken_id).corner());
    tick.state.chicken.sleeping_teleporter = to;
    tick.state.chicken.grounded = false;
    tick.state.chicken.coyote_ticks = 0;
    visit_near(tick, there, [&](ThingId id) { unlock(tick, id); });
    put_down(tick, chicken_id, there);
}

/// What depends only on where the chicken has ended up.
void take_stock(const Tick& tick) {
    Chicken& chicken = tick.state.chicken;
    const Box here = tick.box(chicken_id);
    const ThingId sleeper = chicken.sleeping_teleporter;
    if (sleeper != nothing && !overlaps(here, tick.box(sleeper))) chicken.sleeping_teleporter = nothing;

    chicken.slow = whole;
    if (tick.level.count(Kind::Puddle) == 0) return;
    visit_near(tick, here, [&](ThingId id) {
        if (tick.level.kind_of(id) == Kind::Puddle) chicken.slow = std::min(chicken.slow, tick.level.things[id].slow);
    });
}

}  // namespace

void resolve_chicken(const Tick& tick) {
    MoveAndSlide journey(tick, 0);
    const std::optional<Interruption> end = travel(tick, journey);
    if (end) journey.stop_at(end->when);
    journey.finish();

    if (end && end->what == What::Win) {
        tick.state.status = Status::Won;
        tick.report(Happened::Won, end->by);
    } else if (end && end->what == What::Teleport) {
        teleport(tick, end->by);
    } else if (end || is_in_the_pit(tick, chicken_id)) {
        hurt(tick, end ? end->by : nothing);
    }
    take_stock(tick);
}

}  // namespace coop
