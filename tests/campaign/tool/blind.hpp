// Playing without looking. A level whose gold medal falls to a rhythm asks nothing of the player.
#pragma once

#include <optional>
#include <vector>

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

struct BlindRun {
    std::vector<KeyRun> rhythm;  ///< Played over and over.
    std::int32_t ticks = 0;
    std::int64_t score = 0;
};

/// Holding a direction, mashing or tapping the action key, and zigzagging, each at several rates. Returns the quickest
/// that wins within `par`, hurt or not, or in a jackpot the one that scores most.
std::optional<BlindRun> best_blind_run(const Level& level);

inline bool earns_gold(const Level& level, const BlindRun& run) {
    return level.goal == Goal::Jackpot ? run.score >= level.medals.back() : run.ticks <= level.par;
}

}  // namespace coop
