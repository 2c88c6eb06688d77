// The path that each mover took in this tick, kept as segments for later movers to be swept against.
#pragma once

#include "game/tick.hpp"

namespace coop {

/// Starts a mover's path at the end of the scratch's segments, keeping any part of it from before `from`.
void begin_path(Scratch& scratch, MoverIndex mover, TickFraction from);

/// Ends a mover's path with `last`, and puts the mover where that leads.
void end_path(const Tick& tick, MoverIndex mover, const Segment& last);

/// The whole of resolving a mover that nothing can stop.
void go_straight(const Tick& tick, MoverIndex mover);

/// When `segment` overlaps a thing, which is still or has been resolved.
std::optional<SweepHit> sweep_against(const Tick& tick, const Segment& segment, ThingId id);

}  // namespace coop
