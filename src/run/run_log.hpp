#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/events.hpp"
#include "game/state.hpp"
#include "saves/key_script.hpp"
#include "saves/store/saves.hpp"

namespace coop {

/// What a run's last state does not tell: when its clock started, its splits, and whether it lost a life.
class RunLog {
public:
    /// Call after each tick, with the keys that it had.
    void note_tick(const Level& level, const State& state, Keys keys, std::span<const Event> events);

    /// The ticks on the clock, which starts with the first key. A game that ends with no key is timed from its start.
    std::int32_t time(const State& state) const;
    const std::vector<Split>& splits() const { return splits_; }

    /// What the run is ranked by: a win's time, the score of a jackpot's win, or an endless level's score so far.
    Best result(const Level& level, const State& state) const;
    /// What a win that ends in `state` earns, apart from its `result`.
    Record goals_met(const Level& level, const State& state) const;

private:
    std::optional<std::int32_t> first_key_tick_;
    std::vector<Split> splits_;
    bool hurt_ = false;
};

/// How many ticks later than `best` a run reached that checkpoint, if `best` reached it too.
std::optional<std::int32_t> ticks_behind(Split split, const Best& best);

}  // namespace coop
