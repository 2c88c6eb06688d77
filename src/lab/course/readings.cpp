#include "lab/course/readings.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "lab/crowd.hpp"
#include "lab/overlay_context.hpp"
#include "levels/values.hpp"

namespace coop {
namespace {

/// Null if there is no wall.
template <class AnyLevel>
auto* narrowest_wall(AnyLevel& level) {
    const auto walls = std::span(level.things).subspan(level.first(Kind::Wall), level.count(Kind::Wall));
    return walls.empty() ? nullptr
                         : &*std::ranges::min_element(walls, {}, [](const Thing& wall) { return wall.box.w; });
}

bool has_bounce(const Thing& thing) { return thing.kind == Kind::Ball || thing.kind == Kind::Bumper; }

void apply_dial(Level& level, Quantity dial, std::int32_t stored) {
    switch (dial) {
        case Quantity::Speed: level.tuning.speed = stored; break;
        case Quantity::Gravity: level.tuning.gravity = stored; break;
        case Quantity::Thrust: level.tuning.thrust = stored; break;
        case Quantity::Drag: level.tuning.drag = stored; break;
        case Quantity::Cell: level.cell = stored; break;
        case Quantity::Wrap: level.edges = stored != 0 ? Edges::Wrap : Edges::Clamp; break;
        case Quantity::Thickness:
            if (Thing* wall = narrowest_wall(level)) wall->box.w = stored;
            break;
        case Quantity::Bounce:
            for (Thing& thing : level.things) thing.bounce = has_bounce(thing) ? stored : thing.bounce;
            break;
        default: break;
    }
}

Fixed gap_between(Box a, Box b) { return -std::min(shared_shadows(a, b).x, shared_shadows(a, b).y); }

void count_if(Readings& readings, Quantity quantity, bool happened) { readings[quantity] += happened ? 1 : 0; }

/// The way that the keys lead along `axis`: -1, 0 or 1. In fly mode they turn and thrust, and lead no way.
int way_held(const Frame& frame, const Player& player, Axis axis) {
    const auto held = [&](Keys bit) { return (player.held & bit) != 0 ? 1 : 0; };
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

void measure_solids(Readings& readings, const Frame& frame, const Player& player, Box from, Box to) {
    std::vector<Box> solids;
    for (ThingId id = 0; id < frame.level.things.size(); ++id) {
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
    if (in_solid(from) || in_solid(to)) return;

    bool leaned = false, stuck = false;
    for (const Axis axis : axes) {
        const int way = way_held(frame, player, axis);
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
        // With no bounce a hit stops it dead. Slowing to a stop is no hit.
        count_if(readings, Quantity::Rebounds, std::ranges::any_of(axes, [&](Axis axis) {
                     return sign(was[axis]) * sign(is[axis]) < 0 || (is[axis] == 0 && std::abs(was[axis]) >= pixel);
                 }));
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
    for (const Box box : scratch.boxes_in_grid()) {
        const Box cells = cells_under(box, scratch.grid.cell());
        entries += static_cast<double>(cells.w) * cells.h;
    }
    return entries;
}

}  // namespace

Readings starting_dials(const Level& level, const LessonStep& step) {
    const Thing* wall = narrowest_wall(level);
    const auto bouncer = std::ranges::find_if(level.things, has_bounce);
    Readings dials;
    dials[Quantity::Speed] = to_pixels(level.tuning.speed);
    dials[Quantity::Thickness] = wall != nullptr ? to_pixels(wall->box.w) : 0;
    dials[Quantity::Gravity] = to_pixels(level.tuning.gravity);
    dials[Quantity::Thrust] = to_pixels(level.tuning.thrust);
    dials[Quantity::Drag] = as_written(level.tuning.drag, Unit::Factor);
    dials[Quantity::Bounce] = bouncer != level.things.end() ? as_written(bouncer->bounce, Unit::Factor) : 1;
    dials[Quantity::Wrap] = level.edges == Edges::Wrap ? 1 : 0;
    dials[Quantity::Grid] = 1;
    dials[Quantity::Cell] = to_pixels(level.cell);
    dials[Quantity::Pace] = ticks_per_second;
    dials[Quantity::Mistake] = step.mistake != Mistake::None ? 1 : 0;
    for (const auto& [dial, value] : step.settings) dials[dial] = value;
    return dials;
}

std::span<const double> dial_notches(Quantity dial) {
    static constexpr auto speeds = std::to_array<double>({1, 2, 4, 6, 8, 12, 16, 24, 40, 60, 100, 160, 300});
    static constexpr auto widths = std::to_array<double>({1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128});
    static constexpr auto pulls = std::to_array<double>({0, 0.125, 0.25, 0.5, 1, 2, 4});
    static constexpr auto drags = std::to_array<double>({0.8, 0.9, 0.95, 0.97, 0.98, 1});
    static constexpr auto bounces = std::to_array<double>({0, 0.25, 0.5, 0.75, 1, 1.25});
    static constexpr auto crowds = std::to_array<double>({0, 5, 10, 20, 40, 80, 160, 320, 640});
    static constexpr auto cells = std::to_array<double>({4, 6, 10, 16, 25, 40, 64, 100, 160, 250, 400});
    static constexpr auto paces = std::to_array<double>({2, 4, 8, 15, 30, 60});
    static constexpr auto off_and_on = std::to_array<double>({0, 1});
    switch (dial) {
        case Quantity::Speed: return speeds;
        case Quantity::Thickness: return widths;
        case Quantity::Gravity:
        case Quantity::Thrust: return pulls;
        case Quantity::Drag: return drags;
        case Quantity::Bounce: return bounces;
        case Quantity::Balls: return crowds;
        case Quantity::Cell: return cells;
        case Quantity::Pace: return paces;
        default: return off_and_on;
    }
}

double next_notch(Quantity dial, double value, int way) {
    const std::span<const double> notches = dial_notches(dial);
    const auto above = std::ranges::upper_bound(notches, value), not_below = std::ranges::lower_bound(notches, value);
    if (way > 0) return above != notches.end() ? *above : value;
    return not_below != notches.begin() ? *std::prev(not_below) : value;
}

Level dialled(Level level, const LessonStep& step, const Readings& dials) {
    const auto apply = [&](Quantity dial) { apply_dial(level, dial, to_stored(dials[dial], quantity_row(dial).unit)); };
    for (const auto& setting : step.settings) apply(setting.first);
    for (const Quantity dial : step.dials) apply(dial);
    if (level.goal != Goal::Endless) level.goal = Goal::None;
    level.time_limit = 0;
    prepare(level);
    if (dials[Quantity::Balls] == 0) return level;
    const Spread spread = dials[Quantity::Clump] != 0 ? Spread::Clump : Spread::Even;
    return with_balls(level, start(level), static_cast<std::size_t>(dials[Quantity::Balls]), level.bounds, spread)
        .level;
}

ThingId nearest_thing(const Level& level, const State& state, Box box) {
    ThingId nearest = nothing;
    std::pair least{true, std::numeric_limits<Fixed>::max()};
    for (ThingId id = level.end(Kind::Chicken); id < level.things.size(); ++id) {
        const std::pair rank{!is_live(state, id), gap_between(box, box_of(level, state, id))};
        if (rank >= least || has(level.kind_of(id), Decorative)) continue;
        nearest = id;
        least = rank;
    }
    return nearest;
}

void measure_place(Readings& readings, const Level& level, const State& state, const Player& player) {
    const Box chicken = box_of(level, state, player.id);
    const Vec velocity = velocity_of(level, state, player.id);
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

void measure_tick(Readings& readings, const Frame& frame, const Player& player, const Scratch& scratch) {
    const Level& level = frame.level;
    const Box from = box_of(level, frame.before, player.id), to = box_of(level, frame.now, player.id);
    const auto happened_so = [&](Happened what, auto how) {
        return std::ranges::any_of(scratch.events,
                                   [&](const Event& event) { return event.what == what && how(event); });
    };
    const auto happened = [&](Happened what) { return happened_so(what, [](const Event&) { return true; }); };
    const auto pushed = [&](Axis axis) {
        return happened_so(Happened::PushedOut, [&](const Event& event) { return event.vector[axis] != 0; });
    };
    const auto only_touched = [&](const Event& event) { return gap_between(hull(from, to), event.box) == 0; };
    measure_place(readings, level, frame.now, player);
    if (std::ranges::none_of(scratch.events, is_a_leap)) measure_solids(readings, frame, player, from, to);
    measure_balls(readings, frame);
    count_if(readings, Quantity::Brushed, happened_so(Happened::Collected, only_touched));
    count_if(readings, Quantity::PushedX, pushed(Axis::X));
    count_if(readings, Quantity::PushedY, pushed(Axis::Y));
    count_if(readings, Quantity::Hurts, happened(Happened::Hurt));
    count_if(readings, Quantity::Bounces, happened(Happened::Bounced));
    count_if(readings, Quantity::Wraps, happened(Happened::Wrapped));
    count_if(
        readings, Quantity::Landings,
        player.grounded && !frame.before.players[player.id].grounded && frame.before.bodies[player.id].velocity.y > 0);
    count_if(readings, Quantity::AtEdge, !contains(level.bounds, grown(to, 1)));
    count_if(readings, Quantity::Coasted, from != to);
    if (player.held != key::none) readings[Quantity::Coasted] = 0;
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
