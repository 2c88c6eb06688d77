// Turning the solver's win into a quick one, from which a level's gold time is set.
#pragma once

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

/// Tries small random cuts to a winning run until it has played `budget` ticks, and keeps each that still wins unhurt
/// and no later.
std::vector<Keys> tightened(const Level& level, std::vector<Keys> keys, std::int64_t budget);

/// The gold time for a level whose tightened run takes `ticks`: a quarter more, and a second, in whole seconds.
constexpr std::int32_t gold_seconds(std::int32_t ticks) {
    return (ticks * 5 / 4 + ticks_per_second - 1) / ticks_per_second + 1;
}

}  // namespace coop
