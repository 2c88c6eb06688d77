// How hard a level is: how often a winning run is hurt when its timing is as loose as a person's.
#pragma once

#include "game/keys.hpp"
#include "game/level.hpp"

namespace coop {

/// Plays each two seconds of a winning run many times from its true state, with every change of keys moved by up to
/// three ticks either way. Returns the share of those tries that are hurt, from 0 to 1. A stretch at a time stands for
/// a player who sees a slip and corrects it before the next.
double share_hurt(const Level& level, std::span<const Keys> keys);

}  // namespace coop
