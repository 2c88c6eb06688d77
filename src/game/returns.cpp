#include "game/returns.hpp"

#include "collision/angle.hpp"
#include "game/chicken.hpp"
#include "game/return_place.hpp"

namespace coop {
namespace {

void bring_to_rest(const Tick& tick) {
    Chicken& chicken = tick.state.chicken;
    chicken.jumping = chicken.grounded = false;
    chicken.coyote_ticks = chicken.jump_buffer = 0;
    chicken.dash_ticks = chicken.dash_buffer = chicken.flaps_used = 0;
    chicken.streak = chicken.streak_ticks = 0;
    const Fixed turn = chicken.checkpoint == nothing ? 0 : tick.level.things[chicken.checkpoint].angle;
    chicken.heading = wrapped_angle(tick.level.things[chicken_id].angle + turn);
    chicken.left_alone = true;
}

}  // namespace

void hurt(const Tick& tick, ThingId by) {
    State& state = tick.state;
    Chicken& chicken = state.chicken;
    const bool by_enemy = by != nothing && has(tick.level.kind_of(by), Enemy);
    const bool forgiven = chicken.left_alone && !by_enemy;
    if (!forgiven) {
        if (!state.endless_lives) --state.lives;
        tick.report(Happened::Hurt, by);
    }
    for (const Axis axis : axes) set_speed(tick, axis, 0);
    if (state.lives <= 0) {
        state.status = Status::Lost;
        return tick.report(Happened::Lost);
    }
    if (!forgiven) {
        chicken.hold_ticks = tick.level.tuning.return_hold;
        chicken.invulnerable_ticks = tick.level.tuning.return_grace;
    }
    bring_to_rest(tick);
    chicken.perched = forgiven;
    const Vec from = tick.body(chicken_id).corner;
    return_chicken(tick);
    if (const Vec moved = tick.body(chicken_id).corner - from; forgiven && moved != Vec{}) {
        tick.report(Happened::Returned, by, moved);
    }
}

void return_chicken(const Tick& tick) {
    Chicken& chicken = tick.state.chicken;
    const std::optional<Box> place = return_place(tick);
    chicken.return_blocked = !place;
    if (!place) return;
    tick.body(chicken_id).corner = place->corner();
    // There is no need to let it fall once to find that out.
    chicken.perched |= is_over_a_deadly_drop(tick, *place);
}

void end_return(Chicken& chicken) {
    // A perch is as good as the ground to jump from.
    chicken.grounded |= chicken.perched;
    chicken.left_alone = chicken.perched = false;
}

}  // namespace coop
