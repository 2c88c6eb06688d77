#include "game/parts/loose.hpp"

#include "game/broad_phase.hpp"

namespace coop {
namespace {

Vec within_top_speed(const Thing& thing, Vec velocity) {
    velocity = within_speed_limit(velocity);
    return thing.max_speed > 0 ? at_most(velocity, thing.max_speed) : velocity;
}

inline void accelerate(const Thing& thing, Vec& velocity) { velocity = drifted(thing, velocity); }

/// Wakes every coin if a solid has come or gone in this tick. That is rare enough not to ask which lay near it.
void wake_if_solids_changed(const Tick& tick) {
    const auto changed_a_solid = [&](const Event& event) {
        const bool came_or_went =
            event.what == Happened::Opened || event.what == Happened::Vanished || event.what == Happened::Appeared;
        return came_or_went && tick.level.has(event.thing, Solid | OneWay);
    };
    if (tick.scratch.reappearing.empty() && std::ranges::none_of(tick.scratch.events, changed_a_solid)) return;
    std::ranges::fill(tick.state.asleep, 0);
    for (Emitted& each : tick.state.emitted) each.asleep = false;
}

/// Whether no solid or edge is near its path, as is so of most in a shower. They need no Motion.
bool flies_free(const Tick& tick, MoverIndex mover) {
    const Box path = tick.scratch.boxes[tick.scratch.entry_of(mover)];
    bool free = contains(tick.level.bounds, path);
    visit_near(tick, path, [&](ThingId id) { free &= !tick.level.has(id, Solid | OneWay); });
    return free;
}

}  // namespace

Vec drifted(const Thing& thing, Vec velocity) {
    velocity.y += thing.gravity;
    return within_top_speed(thing, thing.drag == whole ? velocity : scaled(velocity, thing.drag));
}

void move_loose_things(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    if (level.loose.empty() && state.emitted.empty()) return;
    wake_if_solids_changed(tick);
    for (const ThingId id : level.loose) {
        if (is_live(state, id) && !bit_of(state.asleep, id)) accelerate(level.things[id], state.bodies[id].velocity);
    }
    for (Emitted& each : state.emitted) {
        if (!each.gone && !each.asleep && level.has(each.id, Loose))
            accelerate(level.thing(each.id), each.body.velocity);
    }
}

void bounce_loose(const Tick& tick, ThingId id, Axis axis, int direction, Bounce off) {
    const Thing& thing = tick.level.thing(id);
    Vec& velocity = tick.body(id).velocity;
    Fixed& speed = velocity[axis];
    if (off.how == Bounce::How::Launch) {
        speed = -direction * off.amount;
    } else if (sign(speed) == direction) {
        speed = -reversed(reversed(speed, thing.bounce), off.amount);
        // A bounce that gravity would undo at once is lying on the ground. There, the less lively it is, the sooner it
        // stops rolling.
        if (thing.gravity > 0 && axis == Axis::Y && direction > 0 && -speed <= thing.gravity) {
            const Fixed friction =
                thing.bounce < whole ? std::max(1, scaled(thing.gravity, whole - thing.bounce) / 2) : 0;
            velocity = {approach(velocity.x, 0, friction), 0};
        }
    }
    if (thing.max_speed > 0) velocity = within_top_speed(thing, velocity);
}

void roll(Motion& motion) {
    move_and_slide(motion, cross_freely, [&](const Hit& hit) {
        bounce_loose(motion.tick, motion.id, hit.axis, hit.direction, strongest_bouncer(motion, hit).bounce);
        return Response::CarryOn;
    });
}

void resolve_loose_coin(const Tick& tick, MoverIndex mover) {
    const Mover& coin = tick.scratch.movers[mover];
    if (flies_free(tick, mover)) {
        go_straight(tick, mover);
    } else {
        Motion motion(tick, mover);
        roll(motion);
    }
    if (tick.body(coin.id) != Body{coin.from.corner(), {}} || !tick.scratch.lets_coins_sleep) return;
    // It sleeps only if the next tick would be this one over again: no lift can come, and it began this one at rest
    // too.
    Vec from_rest;
    accelerate(tick.level.thing(coin.id), from_rest);
    if (coin.wanted == from_rest && !tick.level.lift_routes.any_in(grown(coin.from, 1)))
        set_asleep(tick.state, coin.id, true);
}

void resolve_shot(const Tick& tick, MoverIndex mover) {
    if (flies_free(tick, mover)) return go_straight(tick, mover);
    Motion motion(tick, mover);
    motion.wraps_left = 0;
    const auto end = [&](TickFraction when) {
        motion.stop_at(when);
        tick.scratch.broken_shots.push_back(motion.id);
        return Response::Stop;
    };
    const bool inside = std::ranges::any_of(tick.scratch.obstacles, [&](const Obstacle& solid) {
        return !solid.one_way && overlaps(motion.segment.origin, solid.path.origin);
    });
    move_and_slide(
        motion, [&](const Segment&, const std::optional<Hit>&) { return inside ? end(tick_start) : Response::CarryOn; },
        [&](const Hit& hit) { return end(hit.enter); });
    // It is not there for the rest of the tick, to be run into.
    if (!tick.scratch.broken_shots.empty() && tick.scratch.broken_shots.back() == motion.id)
        tick.scratch.segments.back().end = tick.scratch.segments.back().begin;
}

void finish_loose_things(const Tick& tick) {
    for (const ThingId id : tick.scratch.broken_shots) {
        if (is_live(tick.state, id)) tick.report(Happened::ShotBroke, id);
        set_live(tick.state, id, false);
    }
    tick.scratch.broken_shots.clear();
    if (!tick.level.loose.empty() || !tick.state.emitted.empty()) wake_if_solids_changed(tick);
}

}  // namespace coop
