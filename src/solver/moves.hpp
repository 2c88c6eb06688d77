// What the search may try from a state, and which states it treats as one.
#pragma once

#include "solver/distance_field.hpp"
#include "solver/nav_mesh.hpp"
#include "solver/simulator.hpp"

namespace coop::solving {

/// How finely a search tells states apart. Values that round to the same multiple of these count as equal.
struct Resolution {
    std::int32_t hold = 1;  ///< Ticks that keys are held for.
    Fixed place = 1, speed = 1, heading = 1;
    Fixed spot = 1;           ///< As `place`, but for `novelty_key`.
    bool has_clocks = false;  ///< Something blinks or emits, so the same place at another time is another state.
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

// ---- Steering a flying chicken towards a place. Holding one key at a time takes many tries to add up to a smooth
// turn, so the search also tries these keys.

/// The keys for one tick of flying towards `place` at `speed`.
Keys steer(const Level& level, const State& state, Vec place, Fixed speed);

/// The same, by facing away and throwing eggs.
Keys steer_by_recoil(const Level& level, const State& state, Vec place, Fixed speed);

/// Whether an egg would hit `target`, walls aside, if it were thrown in a tick with the turning keys of `keys`.
bool egg_would_hit(const Level& level, const State& state, Keys keys, ThingId target);

/// The keys for one tick of braking and turning to throw at `target`. They include the throw once it would hit.
Keys take_aim(const Level& level, const State& state, ThingId target);

/// What a flying chicken loses by having to turn and gather speed towards `place`.
Ticks ticks_to_steer(const Level& level, const State& state, Vec place);

}  // namespace coop::solving
