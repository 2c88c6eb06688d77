// Start at `steer`, at the bottom. The skills (the dash, flaps, the glide and recoil) are off unless `physics` sets
// them.
#include "game/movement/steering.hpp"

#include <iterator>
#include <utility>

#include "collision/angle.hpp"
#include "game/broad_phase.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/movement/respawn.hpp"

namespace coop {
namespace {

// ---- Walk mode.

/// Taken off a knock each tick besides `knock_fade`, so that it ends rather than dwindling for ever.
constexpr Fixed knock_friction = px(1.0 / 16);
/// How many ticks early a press may be and still start a dash.
constexpr std::int32_t dash_grace = 6;

/// The speed on each axis of going `way`.
Fixed speed_going(const Tuning& tuning, Vec way, Fixed speed) {
    return way.x != 0 && way.y != 0 ? scaled(speed, tuning.diagonal) : speed;
}

void walk(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Vec keys{tick.intent(player).x, tick.intent(player).y};
    const Fixed speed = speed_going(tuning, keys, at_pace(tuning, player, tuning.speed));
    Vec& knock = player.knock;
    for (const Axis axis : axes) {
        // The keys get back their say as the knock fades, so holding one into a bumper does not cancel it.
        const Fixed wanted = knock[axis] + keys[axis] * std::max(0, speed - std::abs(knock[axis]));
        const bool slips = player.grip < whole;
        velocity[axis] =
            slips ? approach(velocity[axis], wanted, std::max(1, scaled(tuning.speed, player.grip))) : wanted;
        knock[axis] = approach(scaled(knock[axis], tuning.knock_fade), 0, knock_friction);
    }
}

/// Starts or continues a dash. Returns true if it has set the velocity, so that the keys must not.
bool dash(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Intent& intent = tick.intent(player);
    if (tuning.dash == 0) return false;
    if (player.dash_ticks > 0 && --player.dash_ticks == 0) tick.report(player, Happened::DashReady);
    player.dash_buffer = intent.action_pressed ? dash_grace + 1 : std::max(0, player.dash_buffer - 1);

    const Vec keys{intent.x, intent.y};
    if (!is_dashing(tick.level, player) && keys != Vec{}) player.dash_way = keys;
    if (player.dash_ticks == 0 && player.dash_buffer > 0) {
        player.dash_ticks = tuning.dash_time + tuning.dash_rest;
        player.dash_buffer = 0;
        player.knock = {};
        tick.report(player, Happened::Dashed, nothing, player.dash_way);
    }
    if (!is_dashing(tick.level, player)) return false;
    const Fixed speed = speed_going(tuning, player.dash_way, tuning.dash);
    velocity = {player.dash_way.x * speed, player.dash_way.y * speed};
    return true;
}

// ---- Platform mode.

/// While a launch is this much faster than a run, keys cannot fight it. Whoever runs into a sideways spring is
/// holding the key that would cancel it.
constexpr Fixed launch_lock = px(2);

void run(const Tick& tick, const Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const int keys = tick.intent(player).x, way = sign(velocity.x);
    const Fixed speed = at_pace(tuning, player, tuning.speed), excess = std::abs(velocity.x) - speed;
    if (excess > 0) velocity.x = way * (speed + scaled(excess, tuning.knock_fade));
    if (excess > launch_lock || (excess > 0 && keys != -way)) return;

    const Ratio accel = player.grounded ? scaled(tuning.accel, player.grip) : tuning.air_accel;
    velocity.x = approach(velocity.x, keys * speed, std::max(1, scaled(speed, accel)));
}

void jump(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Intent& intent = tick.intent(player);
    if (player.jumping && !intent.jump_held && velocity.y < 0) velocity.y = scaled(velocity.y, tuning.jump_cut);
    if (!intent.jump_held || velocity.y >= 0) player.jumping = false;

    // A jump needs a recent press and recent ground, in either order.
    player.jump_buffer = intent.jump_pressed ? tuning.jump_grace + 1 : std::max(0, player.jump_buffer - 1);
    player.coyote_ticks = player.grounded ? tuning.jump_grace + 1 : std::max(0, player.coyote_ticks - 1);
    if (player.jump_buffer == 0 || player.coyote_ticks == 0) return;
    velocity.y = std::min(velocity.y, -tuning.jump);
    player.jumping = true;
    player.jump_buffer = player.coyote_ticks = 0;
    tick.report(player, Happened::Jumped);
}

/// Whether the chicken, if it goes on as it is going, will come down on something within `ticks`, this one included,
/// and meet no spikes, saw or ball on the way.
bool is_about_to_land(const Tick& tick, const Player& player, Vec velocity, std::int32_t ticks) {
    const Level& level = tick.level;
    Box box = tick.box(player.id);
    const Fixed fastest = std::max({std::abs(velocity.x), std::abs(velocity.y), level.tuning.max_fall,
                                    at_pace(level.tuning, player, level.tuning.speed)});
    std::vector<ThingId>& near = tick.scratch.candidates;
    near.clear();
    // Lifts may come into reach from anywhere.
    visit_without_grid(tick, grown(box, (ticks + 1) * fastest), [&](ThingId id) {
        if (level.kind_of(id) != Kind::Lift) near.push_back(id);
    });
    std::ranges::copy(level.ids(Kind::Lift), std::back_inserter(near));

    std::vector<Obstacle>& obstacles = tick.scratch.obstacles;
    for (std::int32_t ahead = 0; ahead < ticks; ++ahead) {
        Segment path{box, player.slow == whole ? velocity : Vec{scaled(velocity.x, player.slow), velocity.y}};
        obstacles.clear();
        if (level.edges == Edges::Clamp) add_edges(roaming_area(level, box.size()), swept(path), obstacles);
        for (const ThingId id : near) {
            const Kind kind = level.kind_of(id);
            if (!is_live(tick.state, id) || (has(kind, OneWay) && drops_through_ledges(tick, player.id))) continue;
            Segment theirs{tick.box(id)};
            if (has(kind, Routed) && !has(kind, Enemy)) {
                theirs.origin = place_on_route(level, id, tick.state.tick + ahead - 1);
                theirs.motion = place_on_route(level, id, tick.state.tick + ahead).corner() - theirs.origin.corner();
            }
            if (has(kind, Solid | OneWay)) obstacles.push_back({theirs, id, has(kind, OneWay)});
            const bool hurts = has(kind, Hurts) && kind != Kind::Fox && level.thing(id).harmless == 0;
            if (hurts && sweep(path, theirs)) return false;
        }
        // It can slide along a wall and a ceiling, at most, before it meets a floor.
        for (int slides = 0; slides < 3; ++slides) {
            const std::optional<Hit> hit = first_hit(path, obstacles);
            if (!hit) break;
            if (hit->axis == Axis::Y && hit->direction > 0) return true;
            path = slide(path, *hit);
            velocity[hit->axis] = 0;
        }
        box = box_at(path, tick_end);
        run(tick, player, velocity);
        fall(level, velocity);
    }
    return false;
}

/// A press that did not become a jump from the ground becomes a flap, unless it soon will: then it waits.
void flap(const Tick& tick, Player& player, Vec& velocity) {
    const Level& level = tick.level;
    const bool asked = std::exchange(player.flap_deferred, false) || tick.intent(player).jump_pressed;
    // A jump from the ground has emptied the buffer.
    if (!asked || player.jump_buffer == 0 || player.flaps_used >= level.tuning.flaps) return;
    if (velocity.y < -level.tuning.flap && !level.follows(OldRule::FlapLowersARise)) return;
    player.flap_deferred = !level.follows(OldRule::PressBeforeLandingFlaps) &&
                           is_about_to_land(tick, player, velocity, player.jump_buffer - 1);
    if (player.flap_deferred) return;
    velocity.y = -level.tuning.flap;
    ++player.flaps_used;
    player.jump_buffer = 0;
    player.jumping = false;
    tick.report(player, Happened::Flapped);
}

/// Holding jump slows a fall. The speed that it takes away is remembered, for a trampoline to give back.
void glide(const Tick& tick, Player& player, Vec& velocity) {
    const Level& level = tick.level;
    Vec free_fall{0, std::exchange(player.free_fall, 0)};
    if (level.tuning.glide == 0 || !tick.intent(player).jump_held || player.flap_deferred ||
        velocity.y <= level.tuning.glide)
        return;
    fall(level, free_fall);
    if (!level.follows(OldRule::GlideDampsATrampoline)) player.free_fall = std::max(free_fall.y, velocity.y);
    velocity.y = level.tuning.glide;
}

// ---- Fly mode.

void fly(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Intent& intent = tick.intent(player);
    player.heading = wrapped_angle(player.heading + intent.x * tuning.turn);
    if (intent.y < 0) {
        velocity = at_most(velocity + pointing(player.heading, at_pace(tuning, player, tuning.thrust)),
                           std::max(at_pace(tuning, player, tuning.speed), length(velocity)));
    }
    if (intent.y > 0) velocity = scaled(velocity, tuning.brake);
    if (tick.level.gravity() > 0) fall(tick.level, velocity);
    velocity = scaled(velocity, tuning.drag);
}

void throw_egg(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    if (player.egg_wait > 0 && --player.egg_wait > 0) return;
    if (tuning.egg_rest > 0 ? (player.held & key::action) == 0 : !tick.intent(player).action_pressed) return;
    player.egg_wait = tuning.egg_rest;
    Egg egg{.ticks_left = tuning.egg_life, .thrower = player.id};
    egg.body.corner = centred_on(egg_box(tick.level, egg), tick.box(player.id)).corner();
    egg.body.velocity = within_speed_limit(velocity + pointing(player.heading, tuning.egg_speed));
    tick.state.eggs.push_back(egg);
    tick.report(player, Happened::Threw);
    velocity = velocity - pointing(player.heading, tuning.recoil);
}

}  // namespace

void fall(const Level& level, Vec& velocity) {
    const Fixed limit = level.tuning.max_fall;
    if (velocity.y < limit) velocity.y = std::min(velocity.y + level.gravity(), limit);
}

void set_speed(const Tick& tick, Player& player, Axis axis, Fixed speed) {
    tick.body(player.id).velocity[axis] = speed;
    if (tick.level.mode == Mode::Walk) player.knock[axis] = speed;
    if (axis == Axis::Y) player.free_fall = 0;
    if (axis == Axis::Y && speed != 0) {
        // The jump key can neither add to a launch nor cut it short.
        player.jumping = player.grounded = player.flap_deferred = false;
        player.coyote_ticks = 0;
    }
}

void steer(const Tick& tick, Player& player) {
    Vec& velocity = tick.body(player.id).velocity;
    if (player.invulnerable_ticks > 0) --player.invulnerable_ticks;
    if (player.ruffled_ticks > 0) --player.ruffled_ticks;
    if (is_held_still(player) || player.hovering) {
        if (player.hold_ticks > 0) --player.hold_ticks;
        velocity = {};
        return;
    }
    switch (tick.level.mode) {
        case Mode::Walk:
            if (!dash(tick, player, velocity)) walk(tick, player, velocity);
            break;
        case Mode::Platform:
            run(tick, player, velocity);
            fall(tick.level, velocity);
            jump(tick, player, velocity);
            flap(tick, player, velocity);
            glide(tick, player, velocity);
            break;
        case Mode::Fly:
            fly(tick, player, velocity);
            throw_egg(tick, player, velocity);
            break;
    }
    velocity = within_speed_limit(velocity);
}

}  // namespace coop
