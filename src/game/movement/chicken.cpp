#include "game/movement/chicken.hpp"

#include <tuple>
#include <utility>

#include "game/broad_phase.hpp"
#include "game/movement/respawn.hpp"
#include "game/movement/steering.hpp"
#include "game/parts/presence.hpp"
#include "game/players.hpp"

namespace coop {
namespace {

/// How far `here` must step aside to get past what is `ahead` of it, if it can do so freely and safely.
std::optional<Fixed> step_aside(const Tick& tick, Box here, Vec ahead, Axis across, int side) {
    const bool downwards = ahead.y > 0 || (across == Axis::Y && side > 0);
    const auto blocking = [&](Box place) {
        std::optional<Box> all;
        for (const Obstacle& obstacle : tick.scratch.obstacles) {
            const Box solid = swept(obstacle.path);
            if (obstacle.one_way && (!downwards || solid.top() < here.bottom())) continue;
            if (overlaps(place, solid)) take_in(all, solid);
        }
        return all;
    };
    const Fixed most = std::min(tick.level.tuning.nudge, here.size()[across] - 1);
    const std::optional<Fixed> distance = escape(here + ahead, across, side, most, blocking);
    if (!distance) return std::nullopt;
    const Box there = here + along(across, side * *distance);
    const auto spiked = [&](Box place) { return overlapped(tick, place, Hurts, Moves); };
    if (blocking(hull(here, there)) || spiked(hull(here, there)) || spiked(there + ahead)) return std::nullopt;
    return distance;
}

/// Centres the chicken on the partner of the teleporter `from`.
void teleport(const Tick& tick, Player& player, ThingId from) {
    const ThingId to = tick.level.partner_of(from);
    const Box there = centred_on(tick.box(player.id), tick.box(to));
    tick.report(player, Happened::Teleported, from, there.corner() - tick.box(player.id).corner());
    player.sleeping_teleporter = to;
    player.grounded = false;
    player.coyote_ticks = 0;
    visit_near(tick, there, [&](ThingId id) { call(behaviour_of(tick, id).gives_way, tick, player, id); });
    put_down(tick, player.id, there);
}

/// The speed at which a chicken is sent back after `hit`, having come at `speed`.
Fixed rebound(const Tick& tick, const Player& player, Bounce bounce, const Hit& hit, Fixed speed) {
    const Tuning& tuning = tick.level.tuning;
    if (bounce.how == Bounce::How::Launch) return -hit.direction * bounce.amount;
    if (bounce.how == Bounce::How::None || sign(speed) != hit.direction) return 0;
    const bool boosted = bounce.how == Bounce::How::Boost && holds_jump(tick, player);
    return boosted ? -std::min(max_speed, std::max({speed, player.free_fall, tuning.jump}) + tuning.boost)
                   : reversed(speed, bounce.amount);
}

}  // namespace

void list_touches(const Tick& tick, const Segment& stretch) {
    std::vector<Touch>& touches = tick.scratch.touches;
    touches.clear();
    const auto consider = [&](ThingId id) {
        const Kind kind = tick.level.kind_of(id);
        if (kind == Kind::Egg || kind == Kind::Chicken || has(kind, Solid | OneWay) || !is_live(tick.state, id)) return;
        if (const std::optional<SweepHit> overlap = sweep_against(tick, stretch, id)) {
            touches.push_back({*overlap, behaviour_of(kind).touch_order, id});
        }
    };
    std::ranges::for_each(tick.scratch.candidates, consider);
    std::ranges::for_each(tick.scratch.displaced, consider);
    std::ranges::sort(touches, {}, [](const Touch& touch) { return std::tuple(touch.enter, touch.order, touch.id); });
    touches.erase(std::ranges::unique(touches, {}, &Touch::id).begin(), touches.end());
}

Interruption meet(const Tick& tick, Player& player, const Segment& stretch, const Touch& touch) {
    tick.body(player.id).corner = box_at(stretch, touch.enter).corner();
    tick.report(player, Happened::Overlapped, touch.id);
    if (has(tick.level.kind_of(touch.id), Pickup)) {
        spend(tick, touch.id);
        tick.report(player, Happened::Collected, touch.id);
    }
    return {call(behaviour_of(tick, touch.id).touched, tick, player, touch), touch.enter, touch.id};
}

bool nudge(Motion& motion, const Player& player, const Hit& hit) {
    const Tick& tick = motion.tick;
    const auto [axis, direction] = std::pair(hit.axis, hit.direction);
    const Vec velocity = tick.body(player.id).velocity;
    const bool falls = tick.level.gravity() > 0;
    const bool landing = falls && axis == Axis::Y && direction > 0;
    if (tick.level.tuning.nudge == 0 || landing || sign(velocity[axis]) != direction) return false;
    if (hit.obstacle.path.motion != Vec{} || strongest_bouncer(motion, hit).id != nothing) return false;

    const Axis across = other(axis);
    Segment rest = halt(motion.segment, across, hit.enter);
    const Box here = box_at(rest, rest.begin);
    std::optional<Fixed> shift;
    for (const int side : {-1, 1}) {
        // Never against the way that the chicken is going, except up on to a ledge that a jump has just missed.
        const bool helped_up = falls && across == Axis::Y && side < 0;
        if (sign(tick.scratch.movers[motion.mover].wanted[across]) == -side && !helped_up) continue;
        const std::optional<Fixed> distance = step_aside(tick, here, along(axis, direction), across, side);
        if (distance && *distance > 0 && (!shift || *distance < std::abs(*shift))) shift = side * *distance;
    }
    if (!shift) return false;
    rest.origin = rest.origin + along(across, *shift);
    motion.turn(rest);
    tick.report(player, Happened::Nudged, hit.obstacle.id, along(across, *shift));
    return true;
}

bool break_through(Motion& motion, Player& player, const Hit& hit) {
    bool opened = false;
    each_hit_with(motion, hit, [&](ThingId id) {
        if (id != nothing) opened |= call(behaviour_of(motion.tick, id).gives_way, motion.tick, player, id);
    });
    if (!opened) return false;
    motion.turn({motion.segment.origin, motion.segment.motion, hit.enter});
    motion.filter_obstacles();
    return true;
}

void press_on(const Tick& tick, Player& player, ThingId solid, Axis axis, int direction) {
    tick.report(player, Happened::Blocked, solid, along(axis, -direction));
    if (solid != nothing) call(behaviour_of(tick, solid).stopped_chicken, tick, player, solid);
}

void stop_or_bounce(const Tick& tick, Player& player, const Hit& hit, Bouncer bouncer, bool was_grounded) {
    const Fixed gravity = tick.level.gravity(), speed = tick.body(player.id).velocity[hit.axis];
    const bool from_above = gravity > 0 && hit.axis == Axis::Y && hit.direction > 0;
    const Fixed back = rebound(tick, player, bouncer.bounce, hit, speed);
    // A bounce that gravity would undo at once is standing still.
    const bool resting = from_above && bouncer.bounce.how != Bounce::How::Launch && -back <= gravity;
    if (back != 0 && !resting) {
        set_speed(tick, player, hit.axis, back);
        end_dash(tick.level, player);
        award(tick.state, player, tick.level.thing(bouncer.id).value);
        if (bouncer.bounce.how != Bounce::How::Reverse) player.flaps_used = 0;
        return tick.report(player, Happened::Bounced, bouncer.id, along(hit.axis, back));
    }
    if (sign(speed) == hit.direction) set_speed(tick, player, hit.axis, 0);
    if (!from_above || speed < 0) return;
    if (!was_grounded) tick.report(player, Happened::Landed, hit.obstacle.id, {0, speed});
    land(player);
}

void bounce_off_enemy(const Tick& tick, Player& player) {
    const Tuning& tuning = tick.level.tuning;
    set_speed(tick, player, Axis::Y, holds_jump(tick, player) ? -std::max(tuning.stomp, tuning.jump) : -tuning.stomp);
    player.flaps_used = 0;
}

void conclude(const Tick& tick, Player& player, Interruption end) {
    if (end.outcome == Outcome::Win) {
        tick.state.status = Status::Won;
        tick.report(player, Happened::Won, end.by);
    } else if (end.outcome == Outcome::Teleport) {
        teleport(tick, player, end.by);
    } else if (end.outcome == Outcome::Hurt || is_in_the_pit(tick, player.id)) {
        hurt(tick, player, end.by);
    }
}

}  // namespace coop
