// Where the chicken could get to if it could go any way it liked. What this flood fill misses is sealed off.
#pragma once

#include <optional>

#include "game/level.hpp"

namespace coop {

inline bool can_dash(const Level& level) { return level.mode == Mode::Walk && level.tuning.dash > 0; }
/// Whether the chicken has an egg or a dash, to burst bales and beat hawks with.
inline bool can_strike(const Level& level) { return level.mode == Mode::Fly || can_dash(level); }
inline bool can_hit(const Level& level, Kind enemy) {
    return can_strike(level) || (enemy == Kind::Fox && level.gravity() > 0);
}

struct Reach {
    std::vector<Box> rooms;     ///< Places of the chicken's top-left corner.
    std::vector<bool> touched;  ///< By ThingId: whether the chicken overlaps that thing from any of them.
};

/// Floods from the chicken's start, round solids and spikes, through teleporters, wrapped edges and the doors whose
/// keys it reaches. Lifts and enemies do not stop it. `also_from` are further places of that corner to start from.
/// Gives up on a level of millions of separate places.
std::optional<Reach> flood(const Level& level, std::span<const Box> also_from = {});

}  // namespace coop
