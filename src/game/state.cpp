#include "game/state.hpp"

#include <bit>

#include "collision/angle.hpp"
#include "game/hasher.hpp"

namespace coop {
namespace {

constexpr std::size_t usual_most_eggs = 32;

Vec start_velocity(const Level& level, const Thing& thing) {
    if (thing.kind != Kind::Fox) return {thing.vx, thing.vy};
    const Axis patrol = level.gravity() > 0 ? Axis::X : axis_of(thing.facing);
    return along(patrol, sign_of(thing.facing) * thing.speed);
}

}  // namespace

State start(const Level& level) {
    const Thing& chicken = level.things[chicken_id];
    State state;
    state.lives = level.lives;
    state.coins_left = level.count(Kind::Coin);
    state.random = static_cast<std::uint64_t>(level.seed);
    state.chicken.heading = wrapped_angle(chicken.angle);
    state.chicken.return_point = chicken.box.corner();
    if (level.mode == Mode::Walk) state.chicken.knock = {chicken.vx, chicken.vy};
    for (const ThingId id : level.ids(Kind::Puddle)) {
        const Thing& puddle = level.things[id];
        if (overlaps(puddle.box, chicken.box)) state.chicken.slow = std::min(state.chicken.slow, puddle.slow);
    }

    const bool coins_move = level.goal == Goal::Endless || level.count(Kind::Magnet) > 0;
    state.bodies.resize(coins_move ? level.end(Kind::Coin) : level.first(Kind::Coin));
    for (ThingId id = 0; id < state.bodies.size(); ++id) {
        state.bodies[id] = {level.things[id].box.corner(), start_velocity(level, level.things[id])};
    }
    state.gone.resize((level.end(Kind::Door) + 63) / 64);
    for (const ThingId id : level.latecomers) set_live(state, id, false);
    state.eggs.reserve(usual_most_eggs);
    return state;
}

std::uint64_t hash(const State& state) {
    const Chicken& c = state.chicken;
    Hasher hasher;
    hasher.add(state.tick, state.status, state.score, state.lives, state.endless_lives, state.coins_left,
               state.latecomers_in, state.random, state.held);
    hasher.add(c.heading, c.knock, c.slow, c.grounded, c.jumping, c.coyote_ticks, c.jump_buffer, c.hold_ticks,
               c.invulnerable_ticks, c.magnet, c.colours, c.return_point, c.checkpoint, c.sleeping_teleporter);
    for (const Body body : state.bodies) hasher.add(body);
    for (const std::uint64_t bits : state.gone) hasher.add(bits);
    for (const Egg egg : state.eggs) hasher.add(egg.body, egg.ticks_left);
    return hasher.value();
}

Box egg_box(const Level& level, const Egg& egg) {
    const Box chicken = level.things[chicken_id].box;
    const Fixed size = std::min({level.tuning.egg_size, chicken.w, chicken.h});
    return placed({0, 0, size, size}, egg.body.corner);
}

Vec velocity_of(const Level& level, const State& state, ThingId id) {
    if (id >= level.things.size()) return state.eggs[id - level.things.size()].body.velocity;
    if (id >= state.bodies.size()) return {};
    const Vec velocity = state.bodies[id].velocity;
    if (id != chicken_id) return velocity;
    const Vec slowed = scaled(velocity, state.chicken.slow);
    // A puddle leaves jumps their height, or a chicken could not get out of one.
    return level.mode == Mode::Platform ? Vec{slowed.x, velocity.y} : slowed;
}

std::size_t count_live(const Level& level, const State& state) {
    std::size_t live = level.things.size() + state.eggs.size();
    for (const std::uint64_t bits : state.gone) live -= static_cast<std::size_t>(std::popcount(bits));
    return live;
}

}  // namespace coop
