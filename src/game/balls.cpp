// Balls: each first goes its own way among the solids, and then those whose ways cross bounce off each other.
#include "game/move_and_slide.hpp"
#include "game/neighbours.hpp"
#include "game/resolve.hpp"

namespace coop {
namespace {

/// Whether no solid or edge is near its path. Most balls in a crowd are, and need no MoveAndSlide.
bool is_in_the_open(const Tick& tick, std::uint32_t trip) {
    return !tick.scratch.movers[trip].solid_near && contains(tick.level.bounds, tick.scratch.boxes[trip]);
}

void roll(const Tick& tick, ThingId id, MoveAndSlide& journey) {
    Vec& velocity = tick.body(id).velocity;
    while (const std::optional<Hit> hit = journey.advance()) {
        Fixed& speed = velocity[hit->meeting.axis];
        const Thing* reacting = journey.reacting(*hit);
        if (reacting != nullptr && reacting->kind == Kind::Spring) {
            speed = -hit->meeting.direction * reacting->power;
        } else if (sign(speed) == hit->meeting.direction) {
            speed = reversed(speed, tick.level.things[id].bounce);
            if (reacting != nullptr && reacting->kind == Kind::Bumper) speed = -reversed(speed, reacting->bounce);
        }
        if (!journey.slide_along(*hit)) break;
    }
    journey.finish();
}

/// Ends a ball's motion on `axis` at `moment`. It goes on along the other axis, where it may now meet other solids.
void cut_short(const Tick& tick, std::uint32_t trip, Axis axis, TickFraction moment, Fixed new_speed) {
    Mover& ball = tick.scratch.movers[trip];
    const std::span<const Segment> route = tick.scratch.path(ball);
    const Segment segment = *std::ranges::find_if(route, [&](const Segment& each) { return moment < each.end; });
    Vec& velocity = tick.body(ball.id).velocity;
    const Axis across = other(axis);
    if (segment.motion[across] == ball.wanted[across] && route.back().motion[across] != segment.motion[across]) {
        velocity[across] = ball.wanted[across];  // That bounce has not happened yet.
    }
    velocity[axis] = new_speed;
    ball.fixed_until = moment;
    const Segment rest = halt(segment, axis, moment);
    if (is_in_the_open(tick, trip)) {
        cut_route(tick.scratch, trip, moment);
        return end_route(tick, trip, rest);
    }
    MoveAndSlide journey(tick, trip, rest);
    roll(tick, ball.id, journey);
}

/// A ball's speed on `axis` at `moment`, before any bounce off a solid later in the tick.
Fixed speed_at(const Tick& tick, const Mover& ball, Axis axis, TickFraction moment) {
    const std::span<const Segment> route = tick.scratch.path(ball);
    const Segment& segment = *std::ranges::find_if(route, [&](const Segment& each) { return moment < each.end; });
    const bool bounces_later =
        segment.motion[axis] == ball.wanted[axis] && route.back().motion[axis] != segment.motion[axis];
    return bounces_later ? ball.wanted[axis] : tick.body(ball.id).velocity[axis];
}

/// Balls that already overlap were placed so, or squeezed by a crowd. They swap only if that helps them apart.
void part(const Tick& tick, const Mover& a, const Mover& b) {
    const Box shared = intersection(a.from, b.from);
    const Axis axis = shared.w < shared.h ? Axis::X : Axis::Y;
    Fixed &mine = tick.body(a.id).velocity[axis], &theirs = tick.body(b.id).velocity[axis];
    if (sign(mine - theirs) * sign(b.from.centre()[axis] - a.from.centre()[axis]) > 0) std::swap(mine, theirs);
}

void collide(const Tick& tick, Pair pair) {
    const Mover &a = tick.scratch.movers[pair.a], &b = tick.scratch.movers[pair.b];
    const TickFraction from = std::max(a.fixed_until, b.fixed_until);
    const std::optional<SweepHit> meeting = sweep(tick.scratch.path(a), tick.scratch.path(b), from);
    if (!meeting) return;
    if (meeting->already) return part(tick, a, b);

    Fixed mine = speed_at(tick, a, meeting->axis, meeting->enter);
    Fixed theirs = speed_at(tick, b, meeting->axis, meeting->enter);
    if (sign(mine - theirs) == meeting->direction) std::swap(mine, theirs);
    cut_short(tick, pair.a, meeting->axis, meeting->enter, mine);
    cut_short(tick, pair.b, meeting->axis, meeting->enter, theirs);
}

/// Sends a ball on its way as if there were no other balls.
void set_out(const Tick& tick, std::uint32_t trip) {
    if (is_in_the_open(tick, trip)) return go_straight(tick, trip);
    MoveAndSlide journey(tick, trip);
    roll(tick, tick.scratch.movers[trip].id, journey);
}

/// A ball's neighbours lie anywhere in memory, and in a great crowd most of a tick would go on waiting for them. So
/// they are sent for a little before they are needed, in two steps because one list says where to look in the others.
/// Unless it is inlined, the compiler drops it for having no effect.
[[gnu::always_inline]] inline void fetch_ahead(const Tick& tick, std::uint32_t trip) {
    const Scratch& scratch = tick.scratch;
    for (std::size_t n = scratch.near_starts[trip]; n < scratch.near_starts[trip + 1]; ++n) {
        if (n + 16 >= scratch.near.size()) return;
        const ThingId later = scratch.near[n + 16], soon = scratch.near[n + 8];
        if (is_ball(tick.level, later)) __builtin_prefetch(&scratch.mover_of[later]);
        if (!is_ball(tick.level, soon)) continue;
        const std::uint32_t theirs = scratch.mover_of[soon];
        __builtin_prefetch(&scratch.movers[theirs].id);
        __builtin_prefetch(&scratch.movers[theirs].solid_near);
        __builtin_prefetch(&scratch.near_starts[theirs]);
        __builtin_prefetch(&scratch.boxes[theirs]);
        __builtin_prefetch(&tick.state.bodies[soon]);
    }
}

/// Sends off a ball, the balls near it, the balls near those and so on, and lists the pairs among them.
void set_out_in_a_group(const Tick& tick, std::uint32_t first) {
    Scratch& scratch = tick.scratch;
    scratch.ball_pairs.clear();
    scratch.ball_group.clear();
    const auto join = [&](std::uint32_t trip) {
        set_out(tick, trip);
        scratch.ball_group.push_back(trip);
    };
    join(first);
    for (std::size_t n = 0; n < scratch.ball_group.size(); ++n) {
        const std::uint32_t trip = scratch.ball_group[n];
        for (const ThingId near : scratch.near_to(trip)) {
            if (!is_ball(tick.level, near)) continue;
            const std::uint32_t theirs = scratch.mover_of[near];
            if (!scratch.movers[theirs].is_resolved()) join(theirs);
            if (trip < theirs) scratch.ball_pairs.push_back({tick_end, {trip, theirs}});
        }
    }
}

// Pairs are taken in order of time, never in the order that the grid found them. One that would not have met comes
// last, since an earlier bounce may have left one of its balls in the other's way.
void put_in_order_of_time(Scratch& scratch) {
    for (auto& [when, pair] : scratch.ball_pairs) {
        const auto meeting = sweep(scratch.path(scratch.movers[pair.a]), scratch.path(scratch.movers[pair.b]));
        if (meeting) when = meeting->enter;
    }
    std::ranges::sort(scratch.ball_pairs, [](const BallPair& a, const BallPair& b) {
        return a.when == b.when ? a.movers < b.movers : a.when < b.when;
    });
}

}  // namespace

// One group of neighbours cannot affect another. So each is settled whole, while its balls are still in the
// processor's cache.
void resolve_ball(const Tick& tick, std::uint32_t trip) {
    Scratch& scratch = tick.scratch;
    if (scratch.near_to(trip).empty()) return set_out(tick, trip);
    fetch_ahead(tick, trip);
    if (scratch.movers[trip].is_resolved()) return;
    set_out_in_a_group(tick, trip);
    if (scratch.ball_pairs.size() > 1) put_in_order_of_time(scratch);
    for (const BallPair& pair : scratch.ball_pairs) collide(tick, pair.movers);
}

void drop_fallen_balls(const Tick& tick) {
    if (tick.level.edges != Edges::Pit) return;
    for (const ThingId id : tick.level.ids(Kind::Ball)) {
        if (is_in_the_pit(tick, id)) set_live(tick.state, id, false);
    }
}

}  // namespace coop
