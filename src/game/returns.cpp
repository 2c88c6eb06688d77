#include "game/returns.hpp"
#include "collision/angle.hpp"
#include "game/chicken.hpp"
#include "game/push_out.hpp"

namespace coop {

void hurt(const Tick& tick, ThingId by) {
    State& state = tick.state;
    Chicken& chicken = state.chicken;
    if (!state.endless_lives) --state.lives;
    tick.report(Happened::Hurt, by);
    for (const Axis axis : axes) set_speed(tick, axis, 0);
    if (state.lives <= 0) {
        state.status = Status::Lost;
        return tick.report(Happened::Lost);
    }
    chicken.jumping = chicken.grounded = false;
    chicken.coyote_ticks = chicken.jump_buffer = 0;
    chicken.heading = wrapped_angle(tick.level.things[chicken_id].angle);
    chicken.hold_ticks = tick.level.tuning.return_hold;
    chicken.invulnerable_ticks = tick.level.tuning.return_grace;
    put_down(tick, chicken_id, placed(tick.box(chicken_id), chicken.return_point));
}

}  // namespace coop
