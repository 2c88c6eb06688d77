// What a chicken makes of the things that it crosses and the solids that it hits. passage.hpp puts them in order, and
// the lab's textbook methods share them.
#pragma once

#include "game/movement/move_and_slide.hpp"

namespace coop {

/// How a stretch of the chicken's path ends early, unless the outcome is CarryOn.
struct Interruption {
    Outcome outcome = Outcome::CarryOn;
    TickFraction when;
    ThingId by = nothing;
};

/// Fills the scratch's `touches` with those of its candidates that lie on `stretch`. They are sorted by time and then
/// by kind, never by the order in which the grid found them.
void list_touches(const Tick& tick, const Segment& stretch);

/// Takes the chicken along `stretch` to one of those, and has that react.
Interruption meet(const Tick& tick, Player& player, const Segment& stretch, const Touch& touch);

/// A stomp lets the rest of its instant happen, and no more: a second fox is stomped too, and spikes still hurt.
inline bool comes_too_late(const Touch& touch, const Interruption& so_far) {
    return so_far.outcome != Outcome::CarryOn && (so_far.outcome != Outcome::Stomp || so_far.when < touch.enter);
}

/// Corner correction: eases the chicken round a corner that it barely clips. Returns false if it cannot.
bool nudge(Motion& motion, const Player& player, const Hit& hit);

/// Lets solids such as doors vanish as they are hit. If any does, the chicken carries on as it was going.
bool break_through(Motion& motion, Player& player, const Hit& hit);

/// `solid` has stopped the chicken, which was going `direction` on `axis`. It may be `nothing`, for an edge.
void press_on(const Tick& tick, Player& player, ThingId solid, Axis axis, int direction);

/// The chicken bounces off what it has hit, or loses its speed on that axis and perhaps lands.
void stop_or_bounce(const Tick& tick, Player& player, const Hit& hit, Bouncer bouncer, bool was_grounded);

void bounce_off_enemy(const Tick& tick, Player& player);

/// Wins, teleports or hurts, as the chicken's path has ended.
void conclude(const Tick& tick, Player& player, Interruption end);

}  // namespace coop
