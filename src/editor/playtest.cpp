#include "editor/playtest.hpp"

#include "collision/free_space.hpp"
#include "game/step.hpp"

namespace coop {
namespace {

constexpr int most_arc_ticks = 120;
constexpr Fixed arc_reach = px(1'200);

/// An open gate is not in the way at the start.
bool starts_as(const Thing& thing, unsigned traits) { return has(thing.kind, traits) && thing.open == 0; }

/// The nearest place within `area` for the top-left corner of `box`.
std::optional<Vec> nearest_clear(const Level& level, Box box, Box area) {
    std::vector<Box> blocked;
    for (const Thing& thing : level.things) {
        const Box forbidden = forbidden_by(thing.box, box.size());
        if (starts_as(thing, Solid | Hurts) && !has(thing.kind, Enemy) && overlaps(forbidden, area))
            blocked.push_back(forbidden);
    }
    std::optional<Vec> best;
    for (const Box room : find_free_space(area, blocked, 1'000'000).value_or(FreeSpace{}).rooms) {
        const Vec corner = nearest_in(room, box.corner());
        if (!best || length_squared(corner - box.corner()) < length_squared(*best - box.corner())) best = corner;
    }
    return best;
}

/// Whether a kind can change the path of a jump. Teleporters and exits would only cut the arc short.
bool affects_a_jump(Kind kind) {
    if (has(kind, Solid | OneWay)) return true;
    return !has(kind, Moves | Pickup) && kind != Kind::Teleporter && kind != Kind::Exit;
}

/// A copy of the level with only the things that affect a jump near `point`, so that arcs are quick in a large level.
Level surroundings(const Level& level, Vec point) {
    Level near{.mode = level.mode, .goal = Goal::None, .edges = level.edges, .bounds = level.bounds};
    near.tile = level.tile;
    near.tuning = level.tuning;
    near.time_limit = level.time_limit;
    near.texts = level.texts;
    near.paths = level.paths;
    const Box area = grown(unit_box(point), arc_reach);
    near.things.push_back(level.things[chicken_id]);
    for (const Thing& thing : level.things) {
        if (!affects_a_jump(thing.kind) || !overlaps(thing.box, area)) continue;
        near.things.push_back(thing);
        near.things.back().speed = 0;  // A lift is shown where it starts.
    }
    prepare(near);
    return near;
}

/// The chicken's path until it lands, bounces or is hurt. `run_up` is its velocity at the start.
Path flight(const Level& level, Box from, Vec run_up, Keys first, Keys later, Scratch& scratch) {
    State state = start(level);
    state.bodies[chicken_id] = {from.corner(), run_up};
    state.chicken.knock = level.mode == Mode::Walk ? run_up : Vec{};
    Path path{from.centre()};
    for (int tick = 0; tick < most_arc_ticks && state.status == Status::Playing; ++tick) {
        step(level, state, tick == 0 ? first : later, scratch);
        if (state.lives < level.lives) break;
        path.push_back(box_of(level, state, chicken_id).centre());
        const bool bounced = state.bodies[chicken_id].velocity.y < 0 && path.back().y > path[path.size() - 2].y;
        if (tick > 1 && (state.chicken.grounded || (bounced && level.gravity() > 0))) break;
    }
    return path;
}

std::vector<Path> spring_arcs(const Level& level, const Thing& spring, Scratch& scratch) {
    const Axis axis = axis_of(spring.facing);
    const int way = sign_of(spring.facing);
    Box from = centred_on(level.things[chicken_id].box, spring.box);
    const Fixed face = way > 0 ? spring.box.high(axis) : spring.box.low(axis) - from.size()[axis];
    from = from + along(axis, face - from.low(axis));
    if (axis == Axis::X) from.y = std::min(from.y, spring.box.bottom() - from.h);
    const Vec into = along(axis, -way * px(4));
    if (level.mode != Mode::Platform || axis == Axis::X)
        return {flight(level, from, into, key::none, key::none, scratch)};
    const Vec run{level.tuning.speed, 0};
    return {flight(level, from, into - run, key::left, key::left, scratch),
            flight(level, from, into + run, key::right, key::right, scratch)};
}

std::vector<Path> jump_arcs(const Level& level, Vec point, Scratch& scratch) {
    Box from = centred_on(level.things[chicken_id].box, {point.x, point.y, 0, 0});
    std::optional<Fixed> ground;
    for (const Thing& thing : level.things) {
        if (starts_as(thing, Solid | OneWay) && thing.box.top() >= point.y &&
            overlaps(thing.box, {point.x, point.y, 1, level.tile}))
            ground = std::min(thing.box.top(), ground.value_or(max_coordinate));
    }
    if (!ground) return {};
    from.y = *ground - from.h;
    if (std::ranges::any_of(level.things, [&](const Thing& t) { return starts_as(t, Solid) && overlaps(t.box, from); }))
        return {};
    // The chicken lands on the first tick, and jumps on the second.
    const Vec run{level.tuning.speed, 0};
    return {flight(level, from + run, Vec{} - run, key::left, key::left | key::action, scratch),
            flight(level, from + (Vec{} - run), run, key::right, key::right | key::action, scratch)};
}

}  // namespace

State start_near(const Level& level, Vec centre) {
    State state = start(level);
    const Box bounds = level.bounds;
    const Box box = kept_within(centred_on(level.things[chicken_id].box, {centre.x, centre.y, 0, 0}), bounds);
    const Box corners = corners_within(bounds, box.size());
    std::optional<Vec> corner = nearest_clear(level, box, intersection(corners, grown(box, px(320))));
    if (!corner) corner = nearest_clear(level, box, corners);
    if (!corner) return state;
    state.bodies[chicken_id] = {*corner};
    state.chicken.return_point = *corner;
    state.chicken.knock = {};
    state.chicken.slow = whole;
    state.chicken.invulnerable_ticks = level.tuning.return_grace;
    return state;
}

std::vector<Path> arcs_at(const Level& level, Vec point) {
    if (!overlaps(level.bounds, unit_box(point))) return {};
    const auto spring = std::ranges::find_if(level.things, [&](const Thing& thing) {
        return thing.kind == Kind::Spring && overlaps(grown(thing.box, px(6)), unit_box(point));
    });
    if (spring == level.things.end() && level.mode != Mode::Platform) return {};
    const Level near = surroundings(level, point);
    Scratch scratch;
    scratch.broadphase = Broadphase::Cached;
    return spring != level.things.end() ? spring_arcs(near, *spring, scratch) : jump_arcs(near, point, scratch);
}

}  // namespace coop
