// The level's edges. To a sweep they are walls with the id `nothing`; a hit on one may then wrap, or be the pit.
#pragma once

#include "game/tick.hpp"

namespace coop {

struct MoveAndSlide;

/// Adds walls for the edges of `area`, just long enough to cover `near`.
void add_edges(Box area, Box near, std::vector<Obstacle>& obstacles);

/// If `hit` is on an edge that wraps and no solid is opposite, carries on from there and returns true.
bool wrap_at_edge(MoveAndSlide& move, const Hit& hit);

/// Whether `hit` is on the bottom of the pit.
bool hits_the_pit(const Level& level, const Hit& hit);

bool is_in_the_pit(const Tick& tick, ThingId id);

/// Removes the balls and foxes that are in the pit.
void drop_fallen_enemies(const Tick& tick);

}  // namespace coop
