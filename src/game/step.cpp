#include "game/step.hpp"

#include "game/tick.hpp"

namespace coop {

void step(const Level& level, State& state, Keys keys, Scratch& scratch) {
    scratch.events.clear();
    if (state.status != Status::Playing) return;
    ++state.tick;
    Tick tick{level, state, scratch};

    input(tick, keys);
    tick.finished(Stage::Input);

    move(tick);
    tick.finished(Stage::Move);

    resolve(tick);
    tick.finished(Stage::Resolve);
}

}  // namespace coop
