// What the loop in move_and_slide.hpp stands on. The special cases come first, and can be skipped on a first reading.
#include "game/movement/move_and_slide.hpp"

#include <tuple>
#include <utility>

#include "game/broad_phase.hpp"
#include "game/parts/chase.hpp"

namespace coop {
namespace {

/// A solid's path through this tick. Lifts are resolved first, so the state already has them where they end it.
Segment path_of_solid(const Tick& tick, ThingId id) {
    if (id >= tick.level.bodies_end) return {tick.box(id)};
    const Vec motion = tick.body(id).velocity;
    return {tick.box(id) + (Vec{} - motion), motion};
}

/// Adds to the candidates what is filed apart: for a chicken all of it, and for an egg the shots. No other mover needs
/// to know of them.
void add_movers_filed_apart(Motion& motion) {
    Scratch& scratch = motion.tick.scratch;
    const Kind kind = motion.tick.level.kind_of(motion.id);
    const std::size_t end = kind == Kind::Chicken ? scratch.boxes.size() : kind == Kind::Egg ? scratch.end_shot : 0;
    for (std::size_t n = scratch.in_grid; n < end; ++n) {
        if (overlaps(motion.searched, scratch.boxes[n])) scratch.candidates.push_back(scratch.ids[n]);
    }
}

/// Starts from what the broad phase paired the mover with. One that is filed apart asks the grid for itself.
void find_first_candidates(Motion& motion) {
    Scratch& scratch = motion.tick.scratch;
    motion.searched = scratch.boxes[scratch.entry_of(motion.mover)];
    scratch.candidates.clear();
    if (motion.mover < scratch.paired_movers) {
        const std::span<const ThingId> near = scratch.near_to(motion.mover);
        scratch.candidates.assign(near.begin(), near.end());
    } else {
        visit_near(motion.tick, motion.searched, [&](ThingId id) { scratch.candidates.push_back(id); });
    }
    add_movers_filed_apart(motion);
    motion.filter_obstacles();
}

void swap_lists(Scratch& scratch, MoverIndex chicken) {
    Scratch::SetAside& aside = scratch.set_aside[chicken];
    scratch.candidates.swap(aside.candidates);
    scratch.obstacles.swap(aside.obstacles);
    scratch.touches.swap(aside.touches);
}

// ---- Pushing out a mover that is inside solids, after a bad start, an edit or a teleport.

void report_push(const Tick& tick, ThingId mover, Box from, Box to) {
    const Player* player = tick.player_of(mover);
    if (player == nullptr) return;
    from = kept_within(from, roaming_area(tick.level, from.size()));
    visit_near(tick, from, [&](ThingId id) {
        if (has(tick.level.kind_of(id), Solid) && overlaps(from, tick.box(id))) {
            tick.report(*player, Happened::PushedOut, id, to.corner() - from.corner());
        }
    });
}

/// The hull of the solids that `place` overlaps, with lifts where they began the tick.
std::optional<Box> solids_at_tick_start(const Tick& tick, Box place) {
    std::optional<Box> all;
    visit_near(tick, place, [&](ThingId id) {
        if (!has(tick.level.kind_of(id), Solid)) return;
        if (const Box solid = path_of_solid(tick, id).origin; overlaps(place, solid)) take_in(all, solid);
    });
    return all;
}

void push_out_if_inside(Motion& motion) {
    const Tick& tick = motion.tick;
    const Box from = motion.segment.origin;
    const auto inside = [&](const Obstacle& solid) { return !solid.one_way && overlaps(from, solid.path.origin); };
    if (contains(motion.area, from) && std::ranges::none_of(tick.scratch.obstacles, inside)) return;

    motion.segment.origin = pushed_out(tick.level, from, [&](Box place) { return solids_at_tick_start(tick, place); });
    report_push(tick, motion.id, from, motion.segment.origin);
    motion.area = hull(motion.area, motion.segment.origin);
    motion.query_along(motion.segment);
    motion.filter_obstacles();
}

// ---- Lifts carry and squeeze.

/// The motion of the lift under `rider`, unless there is still ground under it too. Of several lifts, it is the one
/// rising fastest, then the one with most of it on top.
Vec motion_underfoot(Box rider, std::span<const Obstacle> obstacles) {
    const Box feet{rider.x, rider.bottom(), rider.w, 1};
    const auto rank = [&](const Obstacle& lift) {
        return std::tuple(lift.path.motion.y, -intersection(feet, lift.path.origin).w, lift.id);
    };
    const Obstacle* carrier = nullptr;
    for (const Obstacle& ground : obstacles) {
        if (!rests_on(rider, ground.path.origin)) continue;
        if (ground.path.motion == Vec{}) return {};
        if (carrier == nullptr || rank(ground) < rank(*carrier)) carrier = &ground;
    }
    return carrier == nullptr ? Vec{} : carrier->path.motion;
}

void ride_lift(Motion& motion) {
    if (motion.tick.level.gravity() == 0 && !motion.has(Loose)) return;
    const Vec carried = motion_underfoot(motion.segment.origin, motion.tick.scratch.obstacles);
    motion.segment.motion = within_speed_limit(motion.segment.motion + carried);
    motion.query_along(motion.segment);
}

/// Frees a mover that has ended its path inside a lift. It pops out past the lift, not through a wall, where it can.
void escape_lifts(const Tick& tick, ThingId id) {
    const Box box = tick.box(id);
    const auto solids = [&](Box place) { return overlapped(tick, place, Solid); };
    if (!solids(box)) return;
    const Box space = free_space_around(tick, box, hull(roaming_area(tick.level, box.size()), box), Solid, Moves);
    const Box freed = box + way_out(box, space, solids);
    put_down(tick, id, contains(space, freed) ? freed : box);
}

}  // namespace

// ---- The main line.

Motion::Motion(const Tick& tick, MoverIndex mover)
    : tick(tick),
      mover(mover),
      id(tick.scratch.movers[mover].id),
      traits(tick.level.traits(id)),
      segment{tick.scratch.movers[mover].from, tick.scratch.movers[mover].wanted},
      area(roaming_area(tick.level, segment.origin.size())) {
    // A pulled coin or an egg may be partly beyond an edge or in a wall: it is only kept from going further.
    if (!has(KeptOut)) area = hull(area, segment.origin);
    begin_path(tick.scratch, mover, tick_start);
    find_first_candidates(*this);
    if (has(KeptOut)) push_out_if_inside(*this);
    if (has(Rides)) ride_lift(*this);
}

Motion::Motion(const Tick& tick, MoverIndex mover, Segment rest)
    : tick(tick),
      mover(mover),
      id(tick.scratch.movers[mover].id),
      traits(tick.level.traits(id)),
      segment(rest),
      area(hull(roaming_area(tick.level, rest.origin.size()), box_at(rest, rest.begin))) {
    begin_path(tick.scratch, mover, rest.begin);
    find_first_candidates(*this);
    query_along(segment);
}

bool Motion::slide_along(const Hit& hit) {
    // A mover that slides along a lift takes on the lift's speed. So a second hit at that instant, from the other side,
    // means that there is no space left.
    SweepHit& last = last_hit[static_cast<std::size_t>(hit.axis)];
    squeezed = last.direction == -hit.direction && last.enter == hit.enter;
    last = static_cast<const SweepHit&>(hit);
    squeezed ? stop_at(hit.enter) : turn(slide(segment, hit));
    return !squeezed;
}

void Motion::turn(Segment next) {
    if (segment.begin < next.begin) {
        tick.scratch.segments.push_back({segment.origin, segment.motion, segment.begin, next.begin});
    }
    segment = next;
    query_along(segment);
}

void Motion::finish() {
    end_path(tick, mover, segment);
    if (lift_near && has(KeptOut)) escape_lifts(tick, id);
}

void Motion::pause() {
    swap_lists(tick.scratch, mover);
    tick.scratch.movers[mover].end_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
}

void Motion::resume() {
    swap_lists(tick.scratch, mover);
    // A path is kept in one piece, so it moves on past any that another has added to meanwhile.
    if (tick.scratch.movers[mover].end_segment < tick.scratch.segments.size())
        begin_path(tick.scratch, mover, tick_end);
}

void Motion::query_along(const Segment& stretch) {
    const Box needed = grown(swept(stretch), look_margin(tick.level, id));
    if (contains(searched, needed)) return;
    Scratch& scratch = tick.scratch;
    if (mover >= scratch.paired_movers) {
        Box& filed = scratch.boxes[scratch.entry_of(mover)];
        filed = hull(filed, needed);
    }
    const bool noted = !scratch.displaced.empty() && scratch.displaced.back() == id;
    if (has(Enemy) && !noted) scratch.displaced.push_back(id);
    searched = needed;
    scratch.candidates.clear();
    visit_near(tick, needed, [&](ThingId found) {
        if (found != id) scratch.candidates.push_back(found);
    });
    add_movers_filed_apart(*this);
    filter_obstacles();
}

void Motion::filter_obstacles() {
    Scratch& scratch = tick.scratch;
    // A magnet pulls coins through ledges and lifts.
    const unsigned passed = has(Pulled) && !has(Loose) ? OneWay | Moves : drops_through_ledges(tick, id) ? OneWay : 0U;
    scratch.obstacles.clear();
    for (const ThingId candidate : scratch.candidates) {
        const Kind theirs = tick.level.kind_of(candidate);
        if (!coop::has(theirs, Solid | OneWay) || coop::has(theirs, passed) || !is_live(tick.state, candidate))
            continue;
        scratch.obstacles.push_back({path_of_solid(tick, candidate), candidate, coop::has(theirs, OneWay)});
        lift_near |= coop::has(theirs, Moves);
    }
    if (!contains(area, searched)) add_edges(area, searched, scratch.obstacles);
}

bool Motion::wrap_at_edge(const Hit& hit) {
    if (hit.obstacle.id != nothing || tick.level.edges != Edges::Wrap || wraps_left == 0) return false;
    const Vec shift = along(hit.axis, -hit.direction * tick.level.bounds.size()[hit.axis]);
    const Segment opposite{segment.origin + shift, segment.motion, hit.enter};
    query_along(opposite);
    const bool taken = std::ranges::any_of(tick.scratch.obstacles, [&](const Obstacle& solid) {
        const std::optional<SweepHit> overlap = sweep(opposite, solid.path);
        return overlap && overlap->initial_overlap && !solid.one_way;
    });
    if (taken) {
        query_along(segment);
        return false;
    }
    --wraps_left;
    turn(opposite);
    if (const Player* player = tick.player_of(id)) tick.report(*player, Happened::Wrapped, nothing, shift);
    return true;
}

Bouncer strongest_bouncer(const Motion& motion, const Hit& hit) {
    const Level& level = motion.tick.level;
    Bouncer best;
    each_hit_with(motion, hit, [&](ThingId id) {
        if (id == nothing || !has(level.kind_of(id), Bouncy)) return;
        const Bounce bounce = behaviour_of(motion.tick, id).bounce(level.things[id], hit);
        if (bounce.how == Bounce::How::None) return;
        if (bounce > best.bounce || (bounce == best.bounce && id < best.id)) best = {bounce, id};
    });
    return best;
}

void add_edges(Box area, Box near, std::vector<Obstacle>& obstacles) {
    const Box span = grown(near, pixel);
    const auto add = [&](Box wall) {
        if (overlaps(wall, near)) obstacles.push_back({{wall}, nothing});
    };
    add({area.left() - pixel, span.y, pixel, span.h});
    add({area.right(), span.y, pixel, span.h});
    add({span.x, area.top() - pixel, span.w, pixel});
    add({span.x, area.bottom(), span.w, pixel});
}

bool drops_through_ledges(const Tick& tick, ThingId id) {
    const Player* player = tick.player_of(id);
    if (player == nullptr) return tick.level.has_sleepers && is_on_the_scent(tick.state, id);
    return tick.level.mode == Mode::Platform && tick.intent(*player).y > 0;
}

// ---- Paths.

void begin_path(Scratch& scratch, MoverIndex mover, TickFraction from) {
    Mover& moving = scratch.movers[mover];
    const std::uint32_t old = std::exchange(moving.first_segment, static_cast<std::uint32_t>(scratch.segments.size()));
    for (std::uint32_t n = old; n < moving.end_segment && scratch.segments[n].begin < from; ++n) {
        Segment kept = scratch.segments[n];
        kept.end = std::min(kept.end, from);
        scratch.segments.push_back(kept);
    }
}

void end_path(const Tick& tick, MoverIndex mover, const Segment& last) {
    Mover& moving = tick.scratch.movers[mover];
    tick.scratch.segments.push_back(last);
    moving.end_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
    tick.body(moving.id).corner = box_at(last, tick_end).corner();
}

void go_straight(const Tick& tick, MoverIndex mover) {
    Mover& moving = tick.scratch.movers[mover];
    moving.first_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
    moving.end_segment = moving.first_segment + 1;
    Segment& segment = tick.scratch.segments.emplace_back();
    segment.origin = moving.from;
    segment.motion = moving.wanted;
    tick.body(moving.id).corner = moving.from.corner() + moving.wanted;
}

std::optional<SweepHit> sweep_against(const Tick& tick, const Segment& segment, ThingId id) {
    const Scratch& scratch = tick.scratch;
    const bool moved = (id < tick.level.bodies_end || is_emitted(id)) && tick.mover_of(id) != nothing;
    if (!moved) return sweep(segment, Segment{tick.box(id)});
    return sweep({&segment, 1}, scratch.path(scratch.movers[tick.mover_of(id)]));
}

// ---- Places.

void put_down(const Tick& tick, ThingId id, Box box) {
    const Box freed = pushed_out(tick.level, box, [&](Box place) { return overlapped(tick, place, Solid); });
    tick.body(id).corner = box.corner();
    report_push(tick, id, box, freed);
    tick.body(id).corner = freed.corner();
}

bool is_in_the_pit(const Tick& tick, ThingId id) {
    return tick.level.edges == Edges::Pit && tick.box(id).top() >= tick.level.bounds.bottom();
}

}  // namespace coop
