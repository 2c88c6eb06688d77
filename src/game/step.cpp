// One tick: input, move and resolve. The fourth stage, render, is in render/scene.cpp and changes nothing.
// Start at `step`, at the bottom.
#include "game/step.hpp"

#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/goals.hpp"
#include "game/movement/chicken.hpp"
#include "game/movement/respawn.hpp"
#include "game/movement/steering.hpp"
#include "game/movement/surfaces.hpp"
#include "game/parts/presence.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

// ---- Input: keys become intent.

void input(Tick& tick, Player& player, Keys keys) {
    const auto held = [&](Keys key) { return (keys & key) != 0; };
    const auto pressed = [&](Keys key) { return held(key) && (player.held & key) == 0; };

    Intent& intent = tick.intents[player.id];
    intent.x = int{held(key::right)} - int{held(key::left)};
    intent.y = int{held(key::down)} - int{held(key::up)};
    intent.action_pressed = pressed(key::action);
    intent.jump_held = held(key::action) || intent.y < 0;
    intent.jump_pressed = intent.action_pressed || (pressed(key::up) && intent.y < 0);
    player.held = keys;
    if (keys != key::none && !is_held_still(player)) end_respawn(player);
}

// ---- Move: keys, gravity and drag set each mover's velocity. Nothing changes its place yet.

void run_timers(const Tick& tick) {
    std::vector<ThingState>& things = tick.state.thing_states;
    for (ThingState& thing : things) {
        if (thing.timer > 0 && --thing.timer == 0) call(behaviour_of(tick, thing.id).timer_ended, tick, thing.id);
    }
    std::erase_if(things, [](ThingState thing) { return thing == ThingState{thing.id}; });
}

void move(const Tick& tick) {
    spawn_by_score(tick);
    for (Player& player : tick.state.players) steer(tick, player);
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).move, tick);
    run_timers(tick);
}

// ---- Resolve: movers go as far as solids let them, and touches react.

/// Resolves the movers from `next` on whose ids are below `end`, and returns the first that is left.
MoverIndex resolve_movers(const Tick& tick, MoverIndex next, ThingId end) {
    const std::vector<Mover>& movers = tick.scratch.movers;
    for (; next < movers.size() && movers[next].id < end; ++next)
        behaviour_of(tick, movers[next].id).resolve(tick, next);
    return next;
}

/// Movers go one at a time, each after all that can affect it: lifts first, then enemies, eggs, and chickens last.
void resolve(const Tick& tick) {
    if (!begin_resolving(tick)) return;
    const MoverIndex first_egg = resolve_movers(tick, tick.level.end(Kind::Chicken), tick.level.bodies_end);
    drop_fallen_enemies(tick);
    resolve_movers(tick, first_egg, nothing);
    for (Player& player : tick.state.players) resolve_chicken(tick, player);
    end_resolving(tick);
}

/// The endings that no touch brings about: an egg beating the last enemy, and time running out.
void end_the_game_if_due(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    if (state.status != Status::Playing) return;
    if (has_won_by_beating(level, state)) {
        state.status = Status::Won;
        tick.report(Happened::Won);
    } else if (level.time_limit > 0 && state.tick >= level.time_limit) {
        state.status = Status::Lost;
        tick.report(Happened::Lost);
    }
}

}  // namespace

bool begin_resolving(const Tick& tick) {
    tick.scratch.segments.clear();
    tick.scratch.displaced.clear();
    const bool within_limit = broad_phase(tick);
    settle_reappearances(tick);
    if (within_limit) return true;
    tick.state.status = Status::Lost;
    tick.state.overloaded = true;
    tick.report(Happened::Lost);
    return false;
}

void end_resolving(const Tick& tick) {
    std::erase_if(tick.state.eggs, [](const Egg& egg) { return egg.ticks_left <= 0; });
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).finish, tick);
    for (Player& player : tick.state.players) feel_surfaces(tick, player);
    end_the_game_if_due(tick);
}

bool input_and_move(Tick& tick, std::span<const Keys> keys) {
    tick.scratch.events.clear();
    if (tick.state.status != Status::Playing) return false;
    ++tick.state.tick;

    for (Player& player : tick.state.players) input(tick, player, keys[player.id]);
    tick.finished(Stage::Input);

    move(tick);
    tick.finished(Stage::Move);
    return true;
}

void step(const Level& level, State& state, std::span<const Keys> keys, Scratch& scratch) {
    Tick tick{level, state, scratch};
    if (!input_and_move(tick, keys)) return;
    resolve(tick);
    tick.finished(Stage::Resolve);
}

}  // namespace coop
