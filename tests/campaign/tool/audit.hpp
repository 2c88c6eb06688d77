// Faults of design that a level file can have without being wrong.
#pragma once

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

/// Checkpoints that a chicken that could go any way it liked could win without touching.
std::vector<ThingId> missable_checkpoints(const Level& level);

/// Balls, foxes and hawks that never come where the chicken can go, in a minute of its standing still. A hawk that
/// would chase it from there counts as met.
std::vector<ThingId> sealed_off_enemies(const Level& level);

struct InView {
    int median = 0, most = 0;
};

/// How many things move within the camera's view on a desktop, over the ticks of a run. The chicken is one.
InView moving_in_view(const Level& level, std::span<const Keys> keys);

}  // namespace coop
