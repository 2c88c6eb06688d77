#pragma once

#include <cstdint>
#include <vector>

#include "game/units.hpp"

namespace coop {

/// The keys held during one tick, as a set of bits: a byte for each player, with the first player's lowest.
using Keys = std::uint32_t;

/// One player's share of `keys`, as if it were playing alone.
constexpr Keys keys_of(std::size_t player, Keys keys) { return keys >> (8 * player) & 0xFF; }
/// The reverse. Join several players' with `|`.
constexpr Keys keys_for(std::size_t player, Keys own) { return own << (8 * player); }

namespace key {
constexpr Keys none = 0, left = 1, right = 2, up = 4, down = 8, action = 16;
}

/// Bit n is called `key_names[n]`.
constexpr Names<5> key_names{"left", "right", "up", "down", "action"};

/// A stretch of a key script.
struct KeyRun {
    Keys keys = key::none;
    std::int32_t ticks = 0;
    friend bool operator==(KeyRun, KeyRun) = default;
};

/// Adds to a script, lengthening its last run if that has the same keys.
inline void append(std::vector<KeyRun>& script, KeyRun run) {
    if (run.ticks == 0) return;
    if (script.empty() || script.back().keys != run.keys) script.push_back({run.keys, 0});
    script.back().ticks += run.ticks;
}

}  // namespace coop
