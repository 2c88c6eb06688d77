// What the search may try from a state, and which states it treats as one.
#pragma once

#include "solver/nav_mesh.hpp"
#include "solver/simulator.hpp"

namespace coop::solving {

/// How finely a search tells states apart. Values that round to the same multiple of these count as equal.
struct Resolution {
    std::int32_t hold = 1;  ///< Ticks that keys are held for.
    Fixed place = 1, speed = 1, heading = 1;
    Fixed spot = 1;  ///< As `place`, but for `novelty_key`.
};

constexpr int finest = 4;

/// From 0, which is quick and nearly always enough, to `finest`, which merges only what is exactly equal.
Resolution resolution_for(const Level& level, int fineness);

/// Replaces `choices` with the keys that are worth holding next.
void list_choices(const Level& level, const CulledState& culled, std::vector<Keys>& choices);

/// A hash that is equal for states so alike that only the earliest is worth expanding.
std::uint64_t duplicate_key(const Level& level, const CulledState& culled, const Cell* cell,
                            const Resolution& resolution);

/// A far coarser hash. The search prefers states whose key it has seen least often (novelty search).
std::uint64_t novelty_key(const Level& level, const CulledState& culled, const Cell* cell,
                          const Resolution& resolution);

constexpr std::uint64_t mixed(std::uint64_t sum, std::int64_t value) {
    sum = (sum ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
    return sum ^ sum >> 29;
}

}  // namespace coop::solving
