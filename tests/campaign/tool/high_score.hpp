// A bot that plays a jackpot well. Its run is the ghost, and sets the medals.
#pragma once

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

/// Keeps a plan for the next second or so. A few times a second it tries random changes to the plan, and keeps the one
/// that scores most (rolling-horizon evolution).
std::vector<Keys> high_scoring_run(const Level& level);

/// Bronze, silver and gold. The bot sees the future, so gold asks for well under its score.
constexpr std::array<std::int64_t, 3> medal_scores(std::int64_t ghost) {
    const auto tens = [&](std::int64_t per_cent) { return ghost * per_cent / 1000 * 10; };
    return {tens(25), tens(45), tens(70)};
}

}  // namespace coop
