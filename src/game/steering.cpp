// How the keys move the chicken in each mode.
#include "game/steering.hpp"

#include "collision/angle.hpp"
#include "game/returns.hpp"
#include "game/skills.hpp"

namespace coop {
namespace {

/// Taken off a knock each tick besides `knock_fade`, so that it ends rather than dwindling for ever.
constexpr Fixed knock_friction = px(1.0 / 16);
/// While a launch is this much faster than a run, keys cannot fight it. Whoever runs into a sideways spring is
/// holding the key that would cancel it.
constexpr Fixed launch_lock = px(2);

void walk(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const Vec keys{tick.intent.x, tick.intent.y};
    Vec& knock = tick.state.chicken.knock;
    for (const Axis axis : axes) {
        // The keys get back their say as the knock fades, so holding one into a bumper does not cancel it.
        velocity[axis] = knock[axis] + keys[axis] * std::max(0, tuning.speed - std::abs(knock[axis]));
        knock[axis] = approach(scaled(knock[axis], tuning.knock_fade), 0, knock_friction);
    }
}

void run(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    const int way = sign(velocity.x);
    const Fixed excess = std::abs(velocity.x) - tuning.speed;
    if (excess > 0) velocity.x = way * (tuning.speed + scaled(excess, tuning.knock_fade));
    if (excess > launch_lock || (excess > 0 && tick.intent.x != -way)) return;

    const Ratio grip = tick.state.chicken.grounded ? tuning.accel : tuning.air_accel;
    velocity.x = approach(velocity.x, tick.intent.x * tuning.speed, std::max(1, scaled(tuning.speed, grip)));
}

void jump(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    Chicken& chicken = tick.state.chicken;
    if (chicken.jumping && !tick.intent.jump_held && velocity.y < 0) velocity.y = scaled(velocity.y, tuning.jump_cut);
    if (!tick.intent.jump_held || velocity.y >= 0) chicken.jumping = false;

    // A jump needs a recent press and recent ground, in either order.
    chicken.jump_buffer = tick.intent.jump_pressed ? tuning.jump_grace + 1 : std::max(0, chicken.jump_buffer - 1);
    chicken.coyote_ticks = chicken.grounded ? tuning.jump_grace + 1 : std::max(0, chicken.coyote_ticks - 1);
    if (chicken.jump_buffer == 0 || chicken.coyote_ticks == 0) return;
    velocity.y = std::min(velocity.y, -tuning.jump);
    chicken.jumping = true;
    chicken.jump_buffer = chicken.coyote_ticks = 0;
    tick.report(Happened::Jumped);
}

void fly(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    Fixed& heading = tick.state.chicken.heading;
    heading = wrapped_angle(heading + tick.intent.x * tuning.turn);
    if (tick.intent.y < 0) {
        velocity = at_most(velocity + pointing(heading, tuning.thrust), std::max(tuning.speed, length(velocity)));
    }
    if (tick.intent.y > 0) velocity = scaled(velocity, tuning.brake);
    if (tick.level.gravity() > 0) fall(tick.level, velocity);
    velocity = scaled(velocity, tuning.drag);
}

void throw_egg(const Tick& tick, Vec& velocity) {
    const Tuning& tuning = tick.level.tuning;
    Egg egg{.ticks_left = tuning.egg_life};
    egg.body.corner = centred_on(egg_box(tick.level, egg), tick.box(chicken_id)).corner();
    egg.body.velocity = within_speed_limit(velocity + pointing(tick.state.chicken.heading, tuning.egg_speed));
    tick.state.eggs.push_back(egg);
    tick.report(Happened::Threw);
    recoil(tick, velocity);
}

}  // namespace

void fall(const Level& level, Vec& velocity) {
    const Fixed limit = level.tuning.max_fall;
    if (velocity.y < limit) velocity.y = std::min(velocity.y + level.gravity(), limit);
}

void steer_chicken(const Tick& tick) {
    Chicken& chicken = tick.state.chicken;
    Vec& velocity = tick.body(chicken_id).velocity;
    if (chicken.invulnerable_ticks > 0) --chicken.invulnerable_ticks;
    if (is_held(chicken) || chicken.perched) {
        if (chicken.hold_ticks > 0) --chicken.hold_ticks;
        velocity = {};
        return;
    }
    switch (tick.level.mode) {
        case Mode::Walk:
            if (!dash(tick, velocity)) walk(tick, velocity);
            break;
        case Mode::Platform:
            run(tick, velocity);
            fall(tick.level, velocity);
            jump(tick, velocity);
            flap_and_glide(tick, velocity);
            break;
        case Mode::Fly:
            fly(tick, velocity);
            if (tick.intent.action_pressed) throw_egg(tick, velocity);
            break;
    }
    velocity = within_speed_limit(velocity);
}

}  // namespace coop
