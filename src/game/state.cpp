#include "game/state.hpp"

#include <bit>

#include "game/behaviour.hpp"
#include "game/state_fields.hpp"

namespace coop {

State start(const Level& level) {
    State state;
    state.lives = level.lives;
    state.coins_left = level.count(Kind::Coin);
    state.random = static_cast<std::uint64_t>(level.seed);
    for (const Thing& thing : std::span(level.things).first(level.bodies_end)) {
        state.bodies.push_back({thing.box.corner(), {thing.vx, thing.vy}});
    }
    state.gone.resize((level.vanishing_end + 63) / 64);
    for (const ThingId id : level.latecomers) set_live(state, id, false);
    for (const Kind kind : level.kinds_present) call(behaviour_of(kind).start, level, state);

    // So that a tick need not allocate.
    constexpr std::size_t usually_enough = 32;
    state.eggs.reserve(usually_enough);
    state.thing_states.reserve(usually_enough);
    return state;
}

std::uint64_t hash(const State& state) {
    Hasher hasher;
    hash_fields<StateCore>(hasher, state, core_fields);
    hash_fields(hasher, state.chicken, chicken_fields);
    for (const Body body : state.bodies) hasher.add(body.corner, body.velocity);
    for (const std::uint64_t bits : state.gone) hasher.add(bits);
    for (const Egg egg : state.eggs) hasher.add(egg.body.corner, egg.body.velocity, egg.ticks_left);
    for (const ThingState thing : state.thing_states) hasher.add(thing.id, thing.timer, thing.count);
    return hasher.value();
}

ThingState state_of(const State& state, ThingId id) {
    const auto found = std::ranges::lower_bound(state.thing_states, id, {}, &ThingState::id);
    return found != state.thing_states.end() && found->id == id ? *found : ThingState{id};
}

ThingState& edit_state_of(State& state, ThingId id) {
    const auto found = std::ranges::lower_bound(state.thing_states, id, {}, &ThingState::id);
    return found != state.thing_states.end() && found->id == id ? *found : *state.thing_states.insert(found, {id});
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
