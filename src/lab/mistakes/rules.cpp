#include "lab/mistakes/rules.hpp"

#include "game/step.hpp"

namespace coop {

void step_by_the_book(Textbook& textbook, const Level& level, State& state, Keys keys, Scratch& scratch) {
    Tick tick{level, state, scratch};
    if (!input_and_move(tick, {&keys, 1})) return;
    textbook.resolve(tick);
    tick.finished(Stage::Resolve);
}

void Rules::step(const Level& level, State& state, Keys keys, Scratch& scratch) {
    if (mistake() == Mistake::None) return coop::step(level, state, keys, scratch);
    step_by_the_book(textbook_, level, state, keys, scratch);
}

Verified verify_by_its_rules(const Replay& replay) {
    Rules rules(replay.mistake);
    return verify_replay(replay, [&](const Level& level, State& state, Keys keys, Scratch& scratch) {
        rules.step(level, state, keys, scratch);
    });
}

}  // namespace coop
