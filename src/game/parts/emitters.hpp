// Emitters: things that send out coins, balls, foxes or hawks, on a clock or once.
#pragma once

#include <functional>

#include "game/tick.hpp"

namespace coop {

/// The velocity of the nth of `count` things that leave together. `aim` is the way to the nearest chicken.
Vec launch_velocity(const Emitter& emitter, std::int32_t n, std::int32_t count, Vec aim);

/// Where a thing of that size starts: at the centre of `source` or, if that is solid, at the face that `velocity` leads
/// to.
Box launch_place(Box source, bool solid, Vec size, Vec velocity);

/// The ticks after `tick` until a thing next emits on its clock, from 1 up.
std::int32_t ticks_until_emission(const Thing& thing, const Emitter& emitter, std::int32_t tick);

/// Whether an emitter's clock runs in that tick.
inline bool is_running(const Level& level, const Emitter& emitter, std::int32_t tick) {
    return emitter.last == 0 || level.time_limit == 0 || level.time_limit - tick < emitter.last;
}

/// How long before the time limit the first emitter with a `last` begins. 0 if there is none.
std::int32_t shower_ticks(const Level& level);

/// Emits at once as many as there is room for, the nth from the centre of `place(n)`.
void emit_from_each(const Tick& tick, const Emitter& emitter, const std::function<Box(std::int32_t)>& place);

/// Emits once from where `source` is now, at the end of this tick or as soon after as there is room.
void queue_burst(const Tick& tick, std::int32_t emitter, ThingId source);

/// Emits from a live thing at the end of this tick, if there is room and its `total` allows.
void queue_volley(const Tick& tick, std::int32_t emitter, ThingId source);

/// At the end of a tick: ages what has been emitted, emits what is due, and frees the places of what has gone.
void run_emitters(const Tick& tick);

}  // namespace coop
