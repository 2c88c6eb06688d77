// One tick: input, move and resolve. The fourth stage, render, is in render/scene.cpp and changes nothing.
// Start at `step`, at the bottom.
#include "game/step.hpp"

#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/goals.hpp"
#include "game/movement/passage.hpp"
#include "game/movement/respawn.hpp"
#include "game/movement/steering.hpp"
#include "game/movement/surfaces.hpp"
#include "game/parts/chase.hpp"
#include "game/parts/emitters.hpp"
#include "game/parts/loose.hpp"
#include "game/parts/presence.hpp"
#include "game/players.hpp"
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
    std::erase_if(things, [](const ThingState& thing) { return thing == ThingState{thing.id}; });
}

void move(const Tick& tick) {
    come_and_go(tick);
    const std::size_t old_eggs = tick.state.eggs.size();
    for (Player& player : tick.state.players) steer(tick, player);
    if (tick.state.eggs.size() > old_eggs + 1) order_new_eggs(tick, old_eggs);
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).move, tick);
    run_timers(tick);
    move_loose_things(tick);
}

// ---- Resolve: movers go as far as solids let them, and touches react.

void resolve_movers(const Tick& tick, std::size_t first, std::size_t end) {
    for (auto mover = static_cast<MoverIndex>(first); mover < end; ++mover)
        behaviour_of(tick, tick.scratch.movers[mover].id).resolve(tick, mover);
}

/// Movers go one at a time, each after all that can affect it: lifts first, then enemies, coins, eggs, and chickens
/// last.
void resolve(const Tick& tick) {
    if (!begin_resolving(tick)) return;
    const std::size_t movers = tick.scratch.movers.size(), first_egg = movers - tick.state.eggs.size();
    resolve_movers(tick, tick.state.players.size(), first_egg);
    drop_fallen_things(tick);
    resolve_movers(tick, first_egg, movers);
    resolve_chickens(tick);
    end_resolving(tick);
}

/// The endings that no touch brings about: the goal being met from afar, as by an egg, and time running out.
void end_the_game_if_due(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    if (state.status != Status::Playing) return;
    const bool time_is_up = level.time_limit > 0 && state.tick >= level.time_limit;
    if (level.goal == Goal::Jackpot ? time_is_up : has_won_with_no_exit(level, state)) {
        state.status = Status::Won;
        tick.report(Happened::Won);
    } else if (time_is_up) {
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
    finish_loose_things(tick);
    run_emitters(tick);
    finish_chases(tick);
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).finish, tick);
    if (tick.state.players.size() > 1) carry_stragglers(tick);
    for (Player& player : tick.state.players) feel_surfaces(tick, player);
    end_the_game_if_due(tick);
}

bool input_and_move(Tick& tick, Keys keys) {
    tick.scratch.events.clear();
    tick.scratch.settled_a_tie = false;
    if (tick.state.status != Status::Playing) return false;
    ++tick.state.tick;

    for (Player& player : tick.state.players) input(tick, player, keys_of(player.id, keys));
    tick.finished(Stage::Input);

    move(tick);
    tick.finished(Stage::Move);
    return true;
}

void step(const Level& level, State& state, Keys keys, Scratch& scratch) {
    Tick tick{level, state, scratch};
    if (!input_and_move(tick, keys)) return;
    resolve(tick);
    tick.finished(Stage::Resolve);
}

}  // namespace coop
