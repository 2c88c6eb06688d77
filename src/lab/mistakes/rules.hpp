#pragma once

#include "lab/mistakes/textbook.hpp"
#include "saves/replay/replay.hpp"

namespace coop {

/// The game's `step`, with the textbook's resolve stage in place of its own.
void step_by_the_book(Textbook& textbook, const Level& level, State& state, Keys keys, Scratch& scratch);

/// What one run goes by: the textbook if it makes a mistake, and otherwise the game's own `step`.
class Rules {
public:
    explicit Rules(Mistake mistake = Mistake::None) : textbook_(mistake) {}

    void step(const Level& level, State& state, Keys keys, Scratch& scratch);

    Mistake mistake() const { return textbook_.mistake(); }
    const Textbook& textbook() const { return textbook_; }

private:
    Textbook textbook_;
};

/// Plays a whole replay by the rules that it was made under.
Verified verify_by_its_rules(const Replay& replay);

}  // namespace coop
