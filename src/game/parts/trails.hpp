// Trails. The coins of one `trail` in one half of a level are laid together, and clearing a half lays another trail in
// the other. A golden egg is laid with its trail, but may be left for later.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Whether a thing's own place is in the right half of the bounds. The middle belongs to that.
inline bool is_on_the_right(const Level& level, const Thing& thing) {
    return thing.box.centre().x >= level.bounds.centre().x;
}

/// Takes away all but the lowest trail of each half.
void lay_first_trails(const Level& level, State& state);

/// At the end of a tick in which a half was cleared, lays a trail in the other, or in the same if only that has any.
/// The seed chooses which, but it is not the same twice running.
void relay_trails(const Tick& tick);

}  // namespace coop
