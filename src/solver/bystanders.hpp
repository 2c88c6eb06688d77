// What a search can leave out of a level.
#pragma once

#include <optional>
#include <vector>

#include "game/level.hpp"

namespace coop::solving {

/// The level without what seems unable to affect the chicken: signs, harmless balls, coins that nothing asks for,
/// movers that are sealed off from `rooms`, the emitters of all those, and winds within winds. It is a guess, since a
/// harmless ball can still stop an egg, so a win in it must be tried in the whole level. Nothing if there is too little
/// to leave out.
std::optional<Level> without_bystanders(const Level& level, const std::vector<Box>& rooms, bool all);

}  // namespace coop::solving
