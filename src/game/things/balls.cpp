// Balls: each first goes its own way among the solids, and then those whose paths cross bounce off each other.
#include "game/things/balls.hpp"

#include "game/parts/loose.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

bool is_placed_ball(const Level& level, ThingId id) {
    return level.first(Kind::Ball) <= id && id < level.end(Kind::Ball);
}
bool is_ball(const Level& level, ThingId id) {
    return is_placed_ball(level, id) || (is_emitted(id) && level.kind_of(id) == Kind::Ball);
}

/// Whether no solid or edge is near its path. Most balls in a crowd are, and need no Motion.
bool is_in_the_open(const Tick& tick, MoverIndex mover) {
    return !tick.scratch.movers[mover].solid_near && contains(tick.level.bounds, tick.scratch.boxes[mover]);
}

/// Ends a ball's motion on `axis` at `when`. It goes on along the other axis, where it may now meet other solids.
void cut_short(const Tick& tick, MoverIndex mover, Axis axis, TickFraction when, Fixed new_speed) {
    Mover& ball = tick.scratch.movers[mover];
    const std::span<const Segment> path = tick.scratch.path(ball);
    const Segment segment = *std::ranges::find_if(path, [&](const Segment& each) { return when < each.end; });
    Vec& velocity = tick.body(ball.id).velocity;
    const Axis across = other(axis);
    if (segment.motion[across] == ball.wanted[across] && path.back().motion[across] != segment.motion[across]) {
        velocity[across] = ball.wanted[across];  // That bounce has not happened yet.
    }
    velocity[axis] = new_speed;
    ball.last_ball_hit = when;
    const Segment rest = halt(segment, axis, when);
    if (is_in_the_open(tick, mover)) {
        begin_path(tick.scratch, mover, when);
        return end_path(tick, mover, rest);
    }
    Motion motion(tick, mover, rest);
    roll(motion);
}

/// A ball's speed on `axis` at `when`, before any bounce off a solid later in the tick.
Fixed speed_at(const Tick& tick, const Mover& ball, Axis axis, TickFraction when) {
    const std::span<const Segment> path = tick.scratch.path(ball);
    const Segment& segment = *std::ranges::find_if(path, [&](const Segment& each) { return when < each.end; });
    const bool bounces_later =
        segment.motion[axis] == ball.wanted[axis] && path.back().motion[axis] != segment.motion[axis];
    return bounces_later ? ball.wanted[axis] : tick.body(ball.id).velocity[axis];
}

/// A ball's neighbours lie anywhere in memory, and in a great crowd most of a tick would go on waiting for them. So
/// they are prefetched a little before they are needed, in two steps because one list says where to look in the others.
/// Unless it is inlined, the compiler drops it for having no effect.
[[gnu::always_inline]] inline void prefetch_neighbours(const Tick& tick, MoverIndex mover) {
    const Scratch& scratch = tick.scratch;
    for (std::size_t n = scratch.near_starts[mover]; n < scratch.near_starts[mover + 1]; ++n) {
        if (n + 16 >= scratch.near.size()) return;
        const ThingId later = scratch.near[n + 16], soon = scratch.near[n + 8];
        if (is_placed_ball(tick.level, later)) __builtin_prefetch(&scratch.mover_of[later]);
        if (!is_placed_ball(tick.level, soon)) continue;
        const MoverIndex theirs = scratch.mover_of[soon];
        __builtin_prefetch(&scratch.movers[theirs].id);
        __builtin_prefetch(&scratch.movers[theirs].solid_near);
        __builtin_prefetch(&scratch.near_starts[theirs]);
        __builtin_prefetch(&scratch.boxes[theirs]);
        __builtin_prefetch(&tick.state.bodies[soon]);
    }
}

/// Sends off a ball, the balls near it, the balls near those and so on, and lists the pairs among them.
void set_out_in_a_group(const Tick& tick, MoverIndex first) {
    Scratch& scratch = tick.scratch;
    scratch.ball_pairs.clear();
    scratch.ball_group.clear();
    const auto join = [&](MoverIndex mover) {
        set_out(tick, mover);
        scratch.ball_group.push_back(mover);
    };
    join(first);
    for (std::size_t n = 0; n < scratch.ball_group.size(); ++n) {
        const MoverIndex mover = scratch.ball_group[n];
        for (const ThingId near : scratch.near_to(mover)) {
            if (!is_ball(tick.level, near)) continue;
            const MoverIndex theirs = tick.mover_of(near);
            if (!scratch.movers[theirs].is_resolved()) join(theirs);
            if (mover < theirs) scratch.ball_pairs.push_back({tick_end, {mover, theirs}});
        }
    }
}

// Pairs are taken in order of time, never in the order that the grid found them. One that would not have met comes
// last, since an earlier bounce may have left one of its balls in the other's way.
void put_in_order_of_time(Scratch& scratch) {
    for (auto& [when, pair] : scratch.ball_pairs) {
        const auto hit = sweep(scratch.path(scratch.movers[pair.a]), scratch.path(scratch.movers[pair.b]));
        if (hit) when = hit->enter;
    }
    sort_by_time(scratch.ball_pairs);
}

// One group of neighbours cannot affect another. So each is settled whole, while its balls are still in the
// processor's cache.
void resolve_ball(const Tick& tick, MoverIndex mover) {
    Scratch& scratch = tick.scratch;
    if (mover >= scratch.paired_movers) return resolve_shot(tick, mover);
    if (scratch.movers[mover].in_heap) {
        if (!scratch.movers[mover].is_resolved()) settle_heaps(tick);
        return;
    }
    if (scratch.near_to(mover).empty()) return set_out(tick, mover);
    prefetch_neighbours(tick, mover);
    if (scratch.movers[mover].is_resolved()) return;
    set_out_in_a_group(tick, mover);
    if (scratch.ball_pairs.size() > 1) put_in_order_of_time(scratch);
    for (const BallPair& pair : scratch.ball_pairs) collide(tick, pair.movers);
}

}  // namespace

void set_out(const Tick& tick, MoverIndex mover) {
    if (is_in_the_open(tick, mover)) return go_straight(tick, mover);
    Motion motion(tick, mover);
    roll(motion);
}

bool collide(const Tick& tick, Pair pair) {
    const Mover &a = tick.scratch.movers[pair.a], &b = tick.scratch.movers[pair.b];
    const TickFraction from = std::max(a.last_ball_hit, b.last_ball_hit);
    const std::optional<SweepHit> hit = sweep(tick.scratch.path(a), tick.scratch.path(b), from);
    if (!hit) return false;
    if (hit->initial_overlap) {
        part(a.from, tick.body(a.id).velocity, b.from, tick.body(b.id).velocity);
        return false;
    }

    Fixed mine = speed_at(tick, a, hit->axis, hit->enter);
    Fixed theirs = speed_at(tick, b, hit->axis, hit->enter);
    if (sign(mine - theirs) == hit->direction) std::swap(mine, theirs);
    cut_short(tick, pair.a, hit->axis, hit->enter, mine);
    cut_short(tick, pair.b, hit->axis, hit->enter, theirs);
    return true;
}

void sort_by_time(std::vector<BallPair>& pairs) {
    std::ranges::sort(pairs, [](const BallPair& a, const BallPair& b) {
        return a.when == b.when ? a.movers < b.movers : a.when < b.when;
    });
}

const Behaviour behaviour::ball{.resolve = resolve_ball, .touched = touch_enemy, .touch_order = TouchOrder::Hazard};

}  // namespace coop
