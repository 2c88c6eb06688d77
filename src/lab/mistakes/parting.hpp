// Where a mistaken run first differs from the right one.
#pragma once

#include <optional>

#include "game/state.hpp"

namespace coop {

struct Parting {
    enum class In : std::uint8_t { Place, Velocity, Score, Lives };

    std::int32_t tick = 0;
    In in = In::Place;
    ThingId thing = first_chicken;  ///< The chicken or a ball.
    Box mistaken, right;            ///< Where that thing was in each run.
    /// False if the mended textbook does just the same, as it has no nudge, say.
    bool by_the_mistake = true;
};

/// How two states of one tick differ, if they do in anything that can be seen. `before` led to `mistaken`.
std::optional<Parting> find_parting(const Level& level, const State& before, const State& mistaken, const State& right);

}  // namespace coop
