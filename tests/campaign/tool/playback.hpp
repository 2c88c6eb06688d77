// A winning run, held a tick at a time so that any part of it can be changed and played again.
#pragma once

#include <optional>

#include "game/step.hpp"

namespace coop {

std::vector<Keys> keys_by_tick(std::span<const KeyRun> runs);
std::vector<KeyRun> runs_of(std::span<const Keys> keys);

class Rehearsal {
public:
    explicit Rehearsal(const Level& level) : level(level) { scratch_.broadphase = Broadphase::Cached; }

    /// Plays one tick. Returns false if the chicken was hurt in it, or the game lost.
    bool survives(State& state, Keys keys);

    /// The state before each of `keys` and after the last, up to the win. Nothing unless they win unhurt.
    std::optional<std::vector<State>> states_of_win(std::span<const Keys> keys);

    const Level& level;

private:
    Scratch scratch_;
};

}  // namespace coop
