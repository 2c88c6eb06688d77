#include "lab/course/measures.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "lab/overlay_context.hpp"

namespace coop {
namespace {

Fixed gap_between(Box a, Box b) { return -std::min(shared_shadows(a, b).x, shared_shadows(a, b).y); }

void count_if(Readings& readings, Quantity quantity, bool happened) { readings[quantity] += happened ? 1 : 0; }

/// The way that the keys lead along `axis`: -1, 0 or 1. In fly mode they turn and thrust, and lead no way.
int way_held(const Frame& frame, Axis axis) {
    const auto held = [&](Keys bit) { return (frame.now.players[0].held & bit) != 0 ? 1 : 0; };
    if (axis == Axis::X) return frame.level.mode != Mode::Fly ? held(key::right) - held(key::left) : 0;
    return frame.level.mode == Mode::Walk ? held(key::down) - held(key::up) : 0;
}

/// Whether a box that went `from` one place `to` another was on one side of `solid`, and is now on the other.
bool crossed(Box from, Box to, Box solid) {
    return std::ranges::any_of(axes, [&](Axis axis) {
        const bool in_line = shared_shadows(from, solid)[other(axis)] > 0 && shared_shadows(to, solid)[other(axis)] > 0;
        return in_line && std::min(from.high(axis), to.high(axis)) <= solid.low(axis) &&
               solid.high(axis) <= std::max(from.low(axis), to.low(axis));
    });
}

void measure_solids(Readings& readings, const Frame& frame, Box from, Box to) {
    std::vector<Box> solids;
    for (ThingId id = 1; id < frame.level.things.size(); ++id) {
        const Box box = box_of(frame.level, frame.now, id);
        if (has(frame.level.kind_of(id), Solid) && is_live(frame.now, id) && overlaps(box, grown(hull(from, to), 1)))
            solids.push_back(box);
    }
    const auto in_solid = [&](Box box) {
        return std::ranges::any_of(solids, [&](Box solid) { return overlaps(box, solid); });
    };
    const Vec moved = to.corner() - from.corner();
    count_if(readings, Quantity::Inside, in_solid(to));
    count_if(readings, Quantity::Passed, std::ranges::any_of(solids, [&](Box box) { return crossed(from, to, box); }));
    if (in_solid(to)) return;
    if (in_solid(from))
        return count_if(readings, std::abs(moved.x) > std::abs(moved.y) ? Quantity::PushedX : Quantity::PushedY, true);

    bool leaned = false, stuck = false;
    for (const Axis axis : axes) {
        const int way = way_held(frame, axis);
        const Box ahead = to + along(axis, way);
        leaned = leaned || in_solid(ahead);
        stuck = stuck || (way != 0 && moved[axis] == 0 && !in_solid(ahead) && contains(frame.level.bounds, ahead));
        if (moved[axis] == 0 && (in_solid(to + along(axis, 1)) || in_solid(to + along(axis, -1))))
            readings[Quantity::Slid] += to_pixels(std::abs(moved[other(axis)]));
    }
    count_if(readings, Quantity::Leaned, leaned);
    count_if(readings, Quantity::Stuck, stuck);
}

void measure_balls(Readings& readings, const Frame& frame) {
    const ThingId first = frame.level.first(Kind::Ball);
    std::vector<Box> boxes;
    for (const ThingId id : frame.level.ids(Kind::Ball)) boxes.push_back(box_of(frame.level, frame.now, id));
    const Grid grid(boxes, px(32));
    bool merged = false;
    for (std::uint32_t a = 0; a < boxes.size(); ++a) {
        if (!is_live(frame.now, first + a)) continue;
        const Vec was = frame.before.bodies[first + a].velocity, is = frame.now.bodies[first + a].velocity;
        count_if(readings, Quantity::Rebounds, sign(was.x) * sign(is.x) < 0 || sign(was.y) * sign(is.y) < 0);
        grid.query(grown(boxes[a], pixel), [&](std::uint32_t b) {
            if (b <= a || !is_live(frame.now, first + b)) return;
            merged = merged || overlaps(boxes[a], boxes[b]);
            count_if(readings, Quantity::Swaps, std::ranges::any_of(axes, [&](Axis axis) {
                         return was[axis] != is[axis] && is[axis] == frame.before.bodies[first + b].velocity[axis] &&
                                was[axis] == frame.now.bodies[first + b].velocity[axis];
                     }));
        });
    }
    count_if(readings, Quantity::Merged, merged);
}

double entries_in(const Scratch& scratch) {
    if (scratch.movers.empty() || scratch.broadphase == Broadphase::AllPairs) return 0;
    double entries = 0;
    for (const Box box : scratch.boxes) {
        const Box cells = cells_under(box, scratch.grid.cell());
        entries += static_cast<double>(cells.w) * cells.h;
    }
    return entries;
}

}  // namespace

ThingId nearest_thing(const Level& level, const State& state, Box box) {
    ThingId nearest = nothing;
    std::pair least{true, std::numeric_limits<Fixed>::max()};
    for (ThingId id = 1; id < level.things.size(); ++id) {
        const std::pair rank{!is_live(state, id), gap_between(box, box_of(level, state, id))};
        if (rank >= least || has(level.kind_of(id), Decorative)) continue;
        nearest = id;
        least = rank;
    }
    return nearest;
}

void measure_place(Readings& readings, const Level& level, const State& state) {
    const Box chicken = box_of(level, state, first_chicken);
    const Vec velocity = velocity_of(level, state, first_chicken);
    readings[Quantity::X] = to_pixels(chicken.x);
    readings[Quantity::Y] = to_pixels(chicken.y);
    readings[Quantity::Vx] = to_pixels(velocity.x);
    readings[Quantity::Vy] = to_pixels(velocity.y);
    readings[Quantity::Velocity] = to_pixels(length(velocity));
    readings[Quantity::Score] = static_cast<double>(state.score);

    // With nothing to measure against, these are no number, and no comparison with them holds.
    const ThingId nearest = nearest_thing(level, state, chicken);
    const Box thing = nearest != nothing ? box_of(level, state, nearest) : Box{};
    const auto if_any = [&](Fixed length) { return nearest != nothing ? to_pixels(length) : std::nan(""); };
    readings[Quantity::SharedX] = if_any(shared_shadows(chicken, thing).x);
    readings[Quantity::SharedY] = if_any(shared_shadows(chicken, thing).y);
    readings[Quantity::Gap] = if_any(gap_between(chicken, thing));
}

void measure_tick(Readings& readings, const Frame& frame, const Scratch& scratch) {
    const Level& level = frame.level;
    const Box from = box_of(level, frame.before, first_chicken), to = box_of(level, frame.now, first_chicken);
    const auto happened = [&](Happened what) { return std::ranges::count(scratch.events, what, &Event::what) > 0; };
    const bool wrapped = happened(Happened::Wrapped);
    const bool jumped =
        wrapped || happened(Happened::Hurt) || happened(Happened::PutBack) || happened(Happened::Teleported);
    measure_place(readings, level, frame.now);
    if (!jumped) measure_solids(readings, frame, from, to);
    measure_balls(readings, frame);
    count_if(readings, Quantity::Hurts, happened(Happened::Hurt));
    count_if(readings, Quantity::Bounces, happened(Happened::Bounced));
    count_if(readings, Quantity::Wraps, wrapped);
    count_if(readings, Quantity::Landings,
             frame.now.players[0].grounded && !frame.before.players[0].grounded &&
                 frame.before.bodies[first_chicken].velocity.y > 0);
    count_if(readings, Quantity::AtEdge, !contains(level.bounds, grown(to, 1)));
    count_if(readings, Quantity::Coasted, from != to);
    if (frame.now.players[0].held != key::none) readings[Quantity::Coasted] = 0;
    readings[Quantity::Checks] = static_cast<double>(scratch.checks);
    readings[Quantity::Entries] = entries_in(scratch);
}

bool holds(const Condition& condition, const Readings& readings) {
    const double value = readings[condition.quantity], number = condition.number;
    switch (condition.relation) {
        case Relation::Less: return value < number;
        case Relation::AtMost: return value <= number;
        case Relation::Equal: return value == number;
        case Relation::Unequal: return value < number || value > number;
        case Relation::AtLeast: return value >= number;
        case Relation::More: return value > number;
    }
    return false;
}

}  // namespace coop
