// The endless goal: a taken coin comes again at a random free place that the chicken can get to as things then stand.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Fills in the level's `coin_rooms` and `coin_pieces`.
void find_coin_rooms(Level& level);

/// Puts taken coins back. One that finds no free place tries again next tick.
void replace_coins(const Tick& tick);

}  // namespace coop
