// What the stages of one tick share, and the stages themselves.
#pragma once

#include "game/scratch.hpp"
#include "game/state.hpp"

namespace coop {

/// What the keys ask for.
struct Intent {
    int x = 0, y = 0;  ///< Each -1, 0 or 1.
    bool jump_held = false, jump_pressed = false, action_pressed = false;
};

struct Tick {
    const Level& level;
    State& state;
    Scratch& scratch;
    Intent intent;

    Box box(ThingId id) const { return box_of(level, state, id); }
    Body& body(ThingId id) const {
        return id < state.bodies.size() ? state.bodies[id] : state.eggs[id - level.things.size()].body;
    }
    void report(Happened what, ThingId thing = nothing, Vec vector = {}) const {
        scratch.events.push_back({what, thing, thing == nothing ? Box{} : box(thing), box(chicken_id), vector});
    }
    void vanish(ThingId solid) const {
        set_live(state, solid, false);
        report(Happened::Vanished, solid);
    }
    void finished(Stage stage) const {
        if (scratch.stage_done != nullptr) scratch.stage_done(scratch.listener, stage);
    }
};

/// Keys become intent.
void input(Tick& tick, Keys keys);

/// Keys, gravity and drag set each mover's velocity. Nothing changes its place yet.
void move(const Tick& tick);

/// Movers go as far as solids let them, and touches react.
void resolve(const Tick& tick);

}  // namespace coop
