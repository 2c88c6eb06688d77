// The chicken's way through a tick: what it makes of the things that it crosses and the solids that it hits.
#pragma once

#include "game/movement/move_and_slide.hpp"

namespace coop {

/// Takes a player's chicken through the tick, once everything else has moved.
void resolve_chicken(const Tick& tick, Player& player);

// Its parts, which the lab's textbook methods share.

/// How a stretch of the chicken's path ends early, unless the outcome is CarryOn.
struct Interruption {
    Outcome outcome = Outcome::CarryOn;
    TickFraction when;
    ThingId by = nothing;
};

/// Touches whichever of the scratch's candidates lie on `stretch`, in path order, as far as the first interruption.
Interruption touch_along(const Tick& tick, Player& player, const Segment& stretch);

/// `solid` has stopped the chicken, which was going `direction` on `axis`. It may be `nothing`, for an edge.
void press_on(const Tick& tick, Player& player, ThingId solid, Axis axis, int direction);

/// The chicken bounces off what it has hit, or loses its speed on that axis and perhaps lands.
void stop_or_bounce(const Tick& tick, Player& player, const Hit& hit, Bouncer bouncer, bool was_grounded);

void bounce_off_enemy(const Tick& tick, Player& player);

/// Wins, teleports or hurts, as the chicken's path has ended.
void conclude(const Tick& tick, Player& player, Interruption end);

}  // namespace coop
