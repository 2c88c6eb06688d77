// Start at `steer`, at the bottom. The skills (the dash, flaps, the glide and recoil) are off unless `physics` sets
// them.
#include "game/movement/steering.hpp"

#include "collision/angle.hpp"
#include "game/movement/respawn.hpp"

namespace coop {
namespace {

// ---- Walk mode.

/// Taken off a knock each tick besides `knock_fade`, so that it ends rather than dwindling for ever.
constexpr Fixed knock_friction = px(1.0 / 16);
/// How many ticks early a press may be and still start a dash.
constexpr std::int32_t dash_grace = 6;

void walk(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Vec keys{tick.intent(player).x, tick.intent(player).y};
    Vec& knock = player.knock;
    for (const Axis axis : axes) {
        // The keys get back their say as the knock fades, so holding one into a bumper does not cancel it.
        const Fixed wanted = knock[axis] + keys[axis] * std::max(0, tuning.speed - std::abs(knock[axis]));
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
    velocity = {player.dash_way.x * tuning.dash, player.dash_way.y * tuning.dash};
    return true;
}

// ---- Platform mode.

/// While a launch is this much faster than a run, keys cannot fight it. Whoever runs into a sideways spring is
/// holding the key that would cancel it.
constexpr Fixed launch_lock = px(2);

void run(const Tick& tick, const Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const int keys = tick.intent(player).x, way = sign(velocity.x);
    const Fixed excess = std::abs(velocity.x) - tuning.speed;
    if (excess > 0) velocity.x = way * (tuning.speed + scaled(excess, tuning.knock_fade));
    if (excess > launch_lock || (excess > 0 && keys != -way)) return;

    const Ratio accel = player.grounded ? scaled(tuning.accel, player.grip) : tuning.air_accel;
    velocity.x = approach(velocity.x, keys * tuning.speed, std::max(1, scaled(tuning.speed, accel)));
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

/// A press of jump that did not become a jump from the ground becomes a flap, and holding it slows a fall.
void flap_and_glide(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Intent& intent = tick.intent(player);
    // A jump from the ground has emptied the buffer.
    if (intent.jump_pressed && player.jump_buffer > 0 && player.flaps_used < tuning.flaps) {
        velocity.y = -tuning.flap;
        ++player.flaps_used;
        player.jump_buffer = 0;
        player.jumping = false;
        tick.report(player, Happened::Flapped);
    }
    if (tuning.glide > 0 && intent.jump_held) velocity.y = std::min(velocity.y, tuning.glide);
}

// ---- Fly mode.

void fly(const Tick& tick, Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Intent& intent = tick.intent(player);
    player.heading = wrapped_angle(player.heading + intent.x * tuning.turn);
    if (intent.y < 0) {
        velocity =
            at_most(velocity + pointing(player.heading, tuning.thrust), std::max(tuning.speed, length(velocity)));
    }
    if (intent.y > 0) velocity = scaled(velocity, tuning.brake);
    if (tick.level.gravity() > 0) fall(tick.level, velocity);
    velocity = scaled(velocity, tuning.drag);
}

void throw_egg(const Tick& tick, const Player& player, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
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
    if (axis == Axis::Y && speed != 0) {
        // The jump key can neither add to a launch nor cut it short.
        player.jumping = player.grounded = false;
        player.coyote_ticks = 0;
    }
}

void steer(const Tick& tick, Player& player) {
    Vec& velocity = tick.body(player.id).velocity;
    if (player.invulnerable_ticks > 0) --player.invulnerable_ticks;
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
            flap_and_glide(tick, player, velocity);
            break;
        case Mode::Fly:
            fly(tick, player, velocity);
            if (tick.intent(player).action_pressed) throw_egg(tick, player, velocity);
            break;
    }
    velocity = within_speed_limit(velocity);
}

}  // namespace coop
