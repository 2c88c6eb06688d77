// The parts that a thing can have besides its properties: what it emits, and how it attacks.
#pragma once

#include "game/kinds.hpp"

namespace coop {

/// The most emitted things that there are at once. An emitter waits for room.
constexpr std::int32_t max_emitted = 10'000;
/// The most different things that a level's emitters may emit.
constexpr std::size_t max_prototypes = 10'000;
/// The most attacks in an enemy's list.
constexpr std::size_t max_attacks = 100;

/// See `emitter_keys` for what each value means.
struct Emitter {
    std::int32_t prototype = 0;  ///< An index into the level's `prototypes`.
    std::int32_t every = 0, count = 1, speed = px(4), angle = -90 * degree, spread = 0, aim = 0, life = 0, total = 0;
    std::int32_t last = 0;
    friend auto operator<=>(const Emitter&, const Emitter&) = default;
};

enum AttackMove : std::int32_t { Charge, Leap, Throw };

/// See `attack_keys` for what each value means.
struct Attack {
    std::int32_t move = Charge, tell = 40, rest = 60, speed = 0, emit = 0, sets = 0, from_hit = 0, until_hit = 0;
    friend auto operator<=>(const Attack&, const Attack&) = default;
};

/// The keys of an `emit` table, but for its `thing`.
extern const std::span<const Key<Emitter>> emitter_keys;
extern const std::span<const Key<Attack>> attack_keys;

inline bool can_be_emitted(Kind kind) { return has(kind, Emittable); }

}  // namespace coop
