// What the search may try from a state, and which states it treats as one.
#pragma once

#include "solver/rehearsal.hpp"
#include "solver/terrain.hpp"

namespace coop::solving {

/// How finely a search looks.
struct Grain {
    std::int32_t hold = 1;  ///< Ticks that keys are held for.
    Fixed place = 1, speed = 1, heading = 1;
    Fixed spot = 1;  ///< The size of a place that counts as new.
};

constexpr int finest = 4;

/// From 0, which is quick and nearly always enough, to `finest`, which merges only what is exactly equal.
Grain grain_for(const Level& level, int fineness);

/// Replaces `choices` with the keys that are worth holding next.
void list_choices(const Level& level, const Closeup& closeup, std::vector<Keys>& choices);

/// Equal for closeups so alike that only the earliest is worth going on from.
std::uint64_t likeness(const Level& level, const Closeup& closeup, const Cell* cell, const Grain& grain);

/// Far coarser: equal for closeups in about the same situation. The search prefers situations that it has seen least.
std::uint64_t situation(const Level& level, const Closeup& closeup, const Cell* cell, const Grain& grain);

constexpr std::uint64_t mixed(std::uint64_t sum, std::int64_t value) {
    sum = (sum ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
    return sum ^ sum >> 29;
}

}  // namespace coop::solving
