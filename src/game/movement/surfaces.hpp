// What wind, mud and the like do to a chicken. A kind only describes its Surface: these rules are the same for all.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// What the surfaces where the chicken began the tick add to its move, each reported as Pushed. Of those that push one
/// way only the strongest counts, so the join between two is no stronger than either. None lifts a chicken that
/// `stands`.
Vec push_on(const Tick& tick, const Player& player, bool stands);

/// Sets `slow` and `grip` for the next tick from where the chicken is. Surfaces do not stack: the least of each counts.
void feel_surfaces(const Tick& tick, Player& player);

/// The same before the first tick, when there is no grid to ask.
void feel_surfaces_at_start(const Level& level, Player& player);

}  // namespace coop
