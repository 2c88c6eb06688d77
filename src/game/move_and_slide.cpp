#include "game/move_and_slide.hpp"

#include <utility>

#include "collision/push_out.hpp"
#include "game/neighbours.hpp"

namespace coop {
namespace {

/// Enough for the speed limit in a level 4 px wide. Beyond that the edge acts as a wall for the rest of the tick.
constexpr int most_wraps = 512;

/// Lifts are moved before anything else, so their places in the state are already where they end the tick.
Segment path_of_solid(const Tick& tick, ThingId id) {
    if (id >= tick.state.bodies.size()) return {tick.level.things[id].box};
    const Vec motion = tick.body(id).velocity;
    return {tick.box(id) + (Vec{} - motion), motion};
}

/// Walls for the edges of `area`, just long enough to cover `near`.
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

/// How far `box` could go straight up, down, left or right within `area` before it met a solid that does not move.
Box room_around(const Tick& tick, Box box, Box area) {
    Fixed left = area.left(), top = area.top(), right = area.right(), bottom = area.bottom();
    for (const Box lane : {Box{area.x, box.y, area.w, box.h}, Box{box.x, area.y, box.w, area.h}}) {
        visit_near(tick, lane, [&](ThingId id) {
            const Kind kind = tick.level.kind_of(id);
            if (!has(kind, Solid) || has(kind, Moves)) return;
            const Box solid = tick.box(id);
            if (solid.right() <= box.left()) left = std::max(left, solid.right());
            if (solid.bottom() <= box.top()) top = std::max(top, solid.bottom());
            if (solid.left() >= box.right()) right = std::min(right, solid.left());
            if (solid.top() >= box.bottom()) bottom = std::min(bottom, solid.top());
        });
    }
    return from_edges(left, top, right, bottom);
}

/// Frees a mover that a lift has run over. It pops out past the lift rather than through a wall, where it can.
void squeeze_out(const Tick& tick, ThingId id, Box box) {
    const Box room = room_around(tick, box, hull(roaming_area(tick.level, box.size()), box));
    const Box freed = box + way_out(box, room, [&](Box place) { return overlapped(tick, place, Solid); });
    put_down(tick, id, contains(room, freed) ? freed : box);
}

void report_push(const Tick& tick, Box from, Vec push) {
    visit_near(tick, from, [&](ThingId id) {
        if (has(tick.level.kind_of(id), Solid) && overlaps(from, tick.box(id)))
            tick.report(Happened::PushedOut, id, push);
    });
}

}  // namespace

MoveAndSlide::MoveAndSlide(const Tick& tick, std::uint32_t trip)
    : tick_(tick),
      trip_(trip),
      id_(tick.scratch.movers[trip].id),
      kind_(tick.level.kind_of(id_)),
      area_(roaming_area(tick.level, tick.scratch.movers[trip].from.size())),
      covered_(tick.scratch.boxes[trip]),
      segment_{tick.scratch.movers[trip].from, tick.scratch.movers[trip].wanted} {
    Scratch& scratch = tick.scratch;
    scratch.movers[trip].first_segment = static_cast<std::uint32_t>(scratch.segments.size());
    const std::span<const ThingId> near = scratch.near_to(trip);
    scratch.candidates.assign(near.begin(), near.end());
    // A pulled coin or an egg may be partly beyond an edge or in a wall: it is only kept from going further.
    const bool settles = kind_ != Kind::Coin && kind_ != Kind::Egg;
    if (!settles) area_ = hull(area_, segment_.origin);
    list_obstacles();
    if (!settles) return;
    free_from_solids();
    if (kind_ == Kind::Ball || tick.level.gravity() == 0) return;
    segment_.motion = within_speed_limit(segment_.motion + carried());
    look_around(segment_);
}

MoveAndSlide::MoveAndSlide(const Tick& tick, std::uint32_t trip, Segment rest)
    : tick_(tick),
      trip_(trip),
      id_(tick.scratch.movers[trip].id),
      kind_(tick.level.kind_of(id_)),
      area_(hull(roaming_area(tick.level, rest.origin.size()), box_at(rest, rest.begin))),
      covered_(tick.scratch.boxes[trip]),
      segment_(rest) {
    Scratch& scratch = tick.scratch;
    cut_route(scratch, trip, rest.begin);
    const std::span<const ThingId> near = scratch.near_to(trip);
    scratch.candidates.assign(near.begin(), near.end());
    list_obstacles();
    look_around(segment_);
}

void MoveAndSlide::list_obstacles() {
    const auto& [level, state, scratch, intent] = tick_;
    const bool dropping = kind_ == Kind::Chicken && level.mode == Mode::Platform && intent.y > 0;
    const unsigned stopping = dropping || kind_ == Kind::Coin ? Solid : Solid | OneWay;
    scratch.obstacles.clear();
    for (const ThingId id : scratch.candidates) {
        const Kind kind = level.kind_of(id);
        if (!has(kind, stopping) || !is_live(state, id) || (kind_ == Kind::Coin && has(kind, Moves))) continue;
        scratch.obstacles.push_back({path_of_solid(tick_, id), id, has(kind, OneWay)});
        unsure_ |= has(kind, Moves);
    }
    if (!contains(area_, covered_)) add_edges(area_, covered_, scratch.obstacles);
}

// The pairs found at the start of the tick cover the mover's own path. A lift, a push-out or a wrap can take it off
// that path, and then the grid is asked again.
void MoveAndSlide::look_around(const Segment& segment) {
    const Box needed = grown(swept(segment), look_margin(tick_.level, kind_));
    if (contains(covered_, needed)) return;
    Scratch& scratch = tick_.scratch;
    if (has(kind_, Enemy) && (scratch.strays.empty() || scratch.strays.back() != id_)) scratch.strays.push_back(id_);
    covered_ = needed;
    scratch.candidates.clear();
    visit_near(tick_, needed, [&](ThingId id) {
        if (id != id_) scratch.candidates.push_back(id);
    });
    list_obstacles();
}

void MoveAndSlide::free_from_solids() {
    const auto inside = [&](const Obstacle& solid) {
        return !solid.one_way && overlaps(segment_.origin, solid.path.origin);
    };
    if (contains(area_, segment_.origin) && std::ranges::none_of(tick_.scratch.obstacles, inside)) return;

    const Box from = kept_within(segment_.origin, area_);
    const Vec push = way_out(from, push_out_area(tick_.level, from), [&](Box place) {
        std::optional<Box> all;
        visit_near(tick_, place, [&](ThingId id) {
            if (!has(tick_.level.kind_of(id), Solid)) return;
            if (const Box solid = path_of_solid(tick_, id).origin; overlaps(place, solid)) take_in(all, solid);
        });
        return all;
    });
    if (id_ == chicken_id) report_push(tick_, from, push);
    segment_.origin = from + push;
    area_ = hull(area_, segment_.origin);
    look_around(segment_);
    list_obstacles();
}

// Of several lifts underfoot, the one rising fastest carries, and then the one with most of the mover on it.
Vec MoveAndSlide::carried() const {
    const Box feet{segment_.origin.x, segment_.origin.bottom(), segment_.origin.w, 1};
    const auto rank = [&](const Obstacle& lift) {
        return std::tuple(lift.path.motion.y, -intersection(feet, lift.path.origin).w, lift.id);
    };
    const Obstacle* carrier = nullptr;
    for (const Obstacle& solid : tick_.scratch.obstacles) {
        const bool underfoot = solid.path.origin.top() == feet.y && overlaps(feet, solid.path.origin);
        if (underfoot && solid.path.motion != Vec{} && (carrier == nullptr || rank(solid) < rank(*carrier)))
            carrier = &solid;
    }
    return carrier == nullptr ? Vec{} : carrier->path.motion;
}

std::optional<Hit> MoveAndSlide::advance() {
    std::optional<Hit> hit = next_hit();
    while (hit && wrap(*hit)) hit = next_hit();
    return hit;
}

bool MoveAndSlide::wrap(const Hit& hit) {
    if (hit.obstacle.id != nothing || tick_.level.edges != Edges::Wrap || wraps_ == most_wraps) return false;
    const Axis axis = hit.meeting.axis;
    const Vec shift = along(axis, -hit.meeting.direction * tick_.level.bounds.size()[axis]);
    const Segment opposite{segment_.origin + shift, segment_.motion, hit.meeting.enter};
    look_around(opposite);
    const bool taken = std::ranges::any_of(tick_.scratch.obstacles, [&](const Obstacle& solid) {
        const std::optional<SweepHit> meeting = sweep(opposite, solid.path);
        return meeting && meeting->already && !solid.one_way;
    });
    if (taken) {
        look_around(segment_);
        return false;
    }
    ++wraps_;
    turn(opposite);
    if (id_ == chicken_id) tick_.report(Happened::Wrapped, nothing, shift);
    return true;
}

// A mover that slides along a lift goes at the lift's speed. So being hit from both sides at one instant means that
// the two are closing on each other with the mover flush between them.
bool MoveAndSlide::slide_along(const Hit& hit) {
    SweepHit& last = last_hit_[static_cast<std::size_t>(hit.meeting.axis)];
    if (last.direction == -hit.meeting.direction && last.enter == hit.meeting.enter) {
        stop_at(hit.meeting.enter);
        return false;
    }
    last = hit.meeting;
    turn(slide(segment_, hit));
    return true;
}

void MoveAndSlide::turn(Segment next) {
    if (segment_.begin < next.begin)
        tick_.scratch.segments.push_back({segment_.origin, segment_.motion, segment_.begin, next.begin});
    segment_ = next;
    look_around(segment_);
}

void MoveAndSlide::finish() {
    end_route(tick_, trip_, segment_);
    const Box end = box_at(segment_, tick_end);
    if (unsure_ && kind_ != Kind::Egg && overlapped(tick_, end, Solid)) squeeze_out(tick_, id_, end);
}

bool MoveAndSlide::fell_out(const Hit& hit) const {
    return hit.obstacle.id == nothing && tick_.level.edges == Edges::Pit && hit.meeting.axis == Axis::Y &&
           hit.meeting.direction > 0;
}

const Thing* MoveAndSlide::reacting(const Hit& hit) const {
    const SweepHit& m = hit.meeting;
    const auto strength = [&](const Thing& thing) -> std::pair<int, std::int32_t> {
        const bool on_face = m.axis == axis_of(thing.facing) && m.direction == -sign_of(thing.facing);
        if (thing.kind == Kind::Spring && on_face) return {3, thing.power};
        if (thing.kind == Kind::Bumper) return {2, thing.bounce};
        return {thing.kind == Kind::Trampoline && on_face ? 1 : 0, 0};
    };
    const Thing* best = nullptr;
    each_alongside(hit, [&](const Obstacle& obstacle) {
        if (obstacle.id == nothing) return;
        const Thing& thing = tick_.level.things[obstacle.id];
        if (strength(thing).first == 0) return;
        if (best == nullptr || std::pair(strength(*best), &thing) < std::pair(strength(thing), best)) best = &thing;
    });
    return best;
}

void cut_route(Scratch& scratch, std::uint32_t trip, TickFraction moment) {
    Mover& mover = scratch.movers[trip];
    const std::uint32_t first = std::exchange(mover.first_segment, static_cast<std::uint32_t>(scratch.segments.size()));
    for (std::uint32_t n = first; n < mover.end_segment && scratch.segments[n].begin < moment; ++n) {
        Segment kept = scratch.segments[n];
        kept.end = std::min(kept.end, moment);
        scratch.segments.push_back(kept);
    }
}

void end_route(const Tick& tick, std::uint32_t trip, const Segment& last) {
    Mover& mover = tick.scratch.movers[trip];
    tick.scratch.segments.push_back(last);
    mover.end_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
    tick.body(mover.id).corner = box_at(last, tick_end).corner();
}

std::span<const Segment> route_of(const Tick& tick, ThingId id, Segment& storage) {
    const Scratch& scratch = tick.scratch;
    if (id < scratch.mover_of.size() && scratch.mover_of[id] != nothing)
        return scratch.path(scratch.movers[scratch.mover_of[id]]);
    storage = {tick.box(id)};
    return {&storage, 1};
}

void put_down(const Tick& tick, ThingId id, Box box) {
    box = kept_within(box, roaming_area(tick.level, box.size()));
    const Vec push =
        way_out(box, push_out_area(tick.level, box), [&](Box place) { return overlapped(tick, place, Solid); });
    tick.body(id).corner = box.corner();
    if (id == chicken_id && push != Vec{}) report_push(tick, box, push);
    tick.body(id).corner = box.corner() + push;
}

}  // namespace coop
