// What the chicken can hit in a level, by its mode and physics.
#pragma once

#include "game/level.hpp"

namespace coop {

/// Whether the chicken has eggs or a dash.
inline bool has_weapon(const Level& level) {
    return level.mode == Mode::Fly || (level.mode == Mode::Walk && level.tuning.dash > 0);
}

inline bool can_hit(const Level& level, Kind enemy) {
    return has_weapon(level) || (enemy == Kind::Fox && level.gravity() > 0);
}

}  // namespace coop
