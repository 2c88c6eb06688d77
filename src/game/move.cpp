// The move stage: each mover decides how fast it wants to go, and whatever waits on a clock or the score takes its
// turn. Each kind has its own `move`: the chicken's is in steering.cpp, and the others' are in things/.
#include "game/behaviour.hpp"

namespace coop {
namespace {

/// A latecomer waits until the chicken is this far from its place.
constexpr Fixed latecomer_clearance = px(96);

/// Brings in the things whose `after` the score has reached.
void admit_latecomers(const Tick& tick) {
    State& state = tick.state;
    for (; state.latecomers_in < tick.level.latecomers.size(); ++state.latecomers_in) {
        const ThingId id = tick.level.latecomers[state.latecomers_in];
        if (state.score < tick.level.things[id].after) return;
        if (overlaps(grown(tick.box(id), latecomer_clearance), tick.box(chicken_id))) return;
        set_live(state, id, true);
        tick.report(Happened::Appeared, id);
    }
}

void run_timers(const Tick& tick) {
    std::vector<ThingState>& things = tick.state.thing_states;
    for (ThingState& thing : things) {
        if (thing.timer > 0 && --thing.timer == 0) call(behaviour_of(tick, thing.id).timer_ended, tick, thing.id);
    }
    std::erase_if(things, [](ThingState thing) { return thing == ThingState{thing.id}; });
}

}  // namespace

void move(const Tick& tick) {
    admit_latecomers(tick);
    for (const Kind kind : tick.level.kinds_present) call(behaviour_of(kind).move, tick);
    run_timers(tick);
}

}  // namespace coop
