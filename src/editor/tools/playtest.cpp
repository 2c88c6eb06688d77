#include "editor/tools/playtest.hpp"

#include "collision/free_space.hpp"
#include "game/step.hpp"

namespace coop {
namespace {

constexpr int most_arc_ticks = 120, most_skill_ticks = 600;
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
    near.things.push_back(level.chicken());
    for (const Thing& thing : level.things) {
        if (!affects_a_jump(thing.kind) || !overlaps(thing.box, area)) continue;
        near.things.push_back(thing);
        // A lift is shown where it starts, and what comes and goes as it is when it is there.
        Thing& still = near.things.back();
        still.speed = still.emit = still.after = still.while_colour = still.blink_on = still.blink_off = 0;
    }
    prepare(near);
    return near;
}

/// The chicken's path until it lands, bounces or is hurt. `run_up` is its velocity at the start.
Path flight(const Level& level, Box from, Vec run_up, Keys first, Keys later, Scratch& scratch) {
    State state = start(level);
    Player& player = state.players.front();
    state.bodies[player.id] = {from.corner(), run_up};
    player.knock = level.mode == Mode::Walk ? run_up : Vec{};
    Path path{from.centre()};
    for (int tick = 0; tick < most_arc_ticks && state.status == Status::Playing; ++tick) {
        // Holding the key on the way down would be a glide, which has an arc of its own.
        const bool would_glide = level.tuning.glide > 0 && tick > 1 && state.bodies[player.id].velocity.y >= 0;
        step(level, state, tick == 0 ? first : would_glide ? later & ~key::action : later, scratch);
        if (state.lives < level.lives) break;
        path.push_back(box_of(level, state, player.id).centre());
        const bool bounced = state.bodies[player.id].velocity.y < 0 && path.back().y > path[path.size() - 2].y;
        if (tick > 1 && (player.grounded || (bounced && level.gravity() > 0))) break;
    }
    return path;
}

std::vector<Path> spring_arcs(const Level& level, const Thing& spring, Scratch& scratch) {
    const Axis axis = axis_of(spring.facing);
    const int way = sign_of(spring.facing);
    Box from = centred_on(level.chicken().box, spring.box);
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

bool is_in_a_solid(const Level& level, Box box) {
    return std::ranges::any_of(level.things,
                               [&](const Thing& t) { return starts_as(t, Solid) && overlaps(t.box, box); });
}

/// The chicken, standing on ground that is within a tile below `point`.
std::optional<Box> standing_under(const Level& level, Vec point) {
    Box from = centred_on(level.chicken().box, {point.x, point.y, 0, 0});
    std::optional<Fixed> ground;
    for (const Thing& thing : level.things) {
        if (starts_as(thing, Solid | OneWay) && thing.box.top() >= point.y &&
            overlaps(thing.box, {point.x, point.y, 1, level.tile}))
            ground = std::min(thing.box.top(), ground.value_or(max_coordinate));
    }
    if (!ground) return {};
    from.y = *ground - from.h;
    return is_in_a_solid(level, from) ? std::nullopt : std::optional(from);
}

std::vector<Path> jump_arcs(const Level& level, Vec point, Scratch& scratch) {
    const std::optional<Box> standing = standing_under(level, point);
    if (!standing) return {};
    const Box from = *standing;
    // The chicken lands on the first tick, and jumps on the second.
    const Vec run{level.tuning.speed, 0};
    return {flight(level, from + run, Vec{} - run, key::left, key::left | key::action, scratch),
            flight(level, from + (Vec{} - run), run, key::right, key::right | key::action, scratch)};
}

/// A running jump with the key held, which glides. Each flap comes at the top of a rise or, with a `lead`, that many
/// ticks before the chicken would sink below where it took off. There is no such flight if a press comes so near the
/// ground that it waits to be a jump.
std::optional<Path> flapping_flight(const Level& level, Box from, int way, std::optional<int> lead, Scratch& scratch) {
    const Vec run{way * level.tuning.speed, 0};
    const Keys forward = way < 0 ? key::left : key::right;
    State state = start(level);
    Player& player = state.players.front();
    state.bodies[player.id] = {from.corner() - run, run};
    step(level, state, forward, scratch);
    Path path{from.centre()};
    bool held = false;
    for (int tick = 0; tick < most_skill_ticks && state.status == Status::Playing; ++tick) {
        const Body body = state.bodies[player.id];
        const Fixed next_fall = body.velocity.y + level.gravity();
        const bool is_due = next_fall >= 0 && (!lead || (from.y - body.corner.y) / *lead <= next_fall);
        // A flap is a fresh press, so the key is let go for one tick before it.
        held = !held || !is_due || player.flaps_used >= level.tuning.flaps;
        step(level, state, held ? forward | key::action : forward, scratch);
        if (lead && player.flap_deferred) return std::nullopt;
        const Vec at = box_of(level, state, player.id).centre();
        if (state.lives < level.lives || !overlaps(grown(from, arc_reach - px(100)), unit_box(at))) break;
        path.push_back(at);
        if (tick > 0 && player.grounded) break;
    }
    return path;
}

std::vector<Path> flap_arcs(const Level& level, Vec point, Scratch& scratch) {
    std::vector<Path> arcs;
    const std::optional<Box> from = standing_under(level, point);
    if (!from) return arcs;
    for (const int way : {-1, 1}) {
        if (std::optional<Path> highest = flapping_flight(level, *from, way, {}, scratch))
            arcs.push_back(std::move(*highest));
        // The longest flight has the latest presses that are still flaps.
        std::optional<Path> longest;
        for (int lead = 2; level.tuning.flaps > 0 && !longest && lead < most_arc_ticks; lead += 1 + lead / 8)
            longest = flapping_flight(level, *from, way, lead, scratch);
        if (longest) arcs.push_back(std::move(*longest));
    }
    return arcs;
}

std::vector<Path> dash_arcs(const Level& level, Vec point, Scratch& scratch) {
    std::vector<Path> arcs;
    const Box from = centred_on(level.chicken().box, {point.x, point.y, 0, 0});
    if (is_in_a_solid(level, from)) return arcs;
    for (const Keys across : {key::none, key::left, key::right}) {
        for (const Keys down : {key::none, key::up, key::down}) {
            if (across == key::none && down == key::none) continue;
            State state = start(level);
            Player& player = state.players.front();
            state.bodies[player.id] = {from.corner()};
            player.knock = {};
            Path& path = arcs.emplace_back(Path{from.centre()});
            for (int tick = 0; tick < std::min(level.tuning.dash_time, most_skill_ticks); ++tick) {
                step(level, state, across | down | key::action, scratch);
                if (state.lives < level.lives) break;
                path.push_back(box_of(level, state, player.id).centre());
                if (!is_dashing(level, player)) break;
            }
        }
    }
    return arcs;
}

}  // namespace

State start_near(const Level& level, Vec centre) {
    State state = start(level);
    const Box bounds = level.bounds;
    const Box box = kept_within(centred_on(level.chicken().box, {centre.x, centre.y, 0, 0}), bounds);
    const Box corners = corners_within(bounds, box.size());
    std::optional<Vec> corner = nearest_clear(level, box, intersection(corners, grown(box, px(320))));
    if (!corner) corner = nearest_clear(level, box, corners);
    if (!corner) return state;
    for (Player& player : state.players) {
        state.bodies[player.id] = {*corner};
        player.respawn_point = *corner;
        player.knock = {};
        player.slow = whole;
        player.invulnerable_ticks = level.tuning.respawn_grace;
    }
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

std::vector<Path> skill_arcs_at(const Level& level, Vec point) {
    const bool dashes = level.mode == Mode::Walk && level.tuning.dash > 0;
    const bool flaps = level.mode == Mode::Platform && (level.tuning.flaps > 0 || level.tuning.glide > 0);
    if (!(dashes || flaps) || !overlaps(level.bounds, unit_box(point))) return {};
    const Level near = surroundings(level, point);
    Scratch scratch;
    scratch.broadphase = Broadphase::Cached;
    return dashes ? dash_arcs(near, point, scratch) : flap_arcs(near, point, scratch);
}

}  // namespace coop
