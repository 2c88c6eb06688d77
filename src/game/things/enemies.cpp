#include "game/things/enemies.hpp"

namespace coop {

Outcome touch_enemy(const Tick& tick, const Touch& touch) {
    const bool harmless = tick.level.things[touch.id].harmless != 0 || tick.state.chicken.invulnerable_ticks > 0;
    return harmless ? Outcome::CarryOn : Outcome::Hurt;
}

void hit_enemy(const Tick& tick, ThingId id) {
    set_live(tick.state, id, false);
    tick.report(Happened::Beat, id);
}

}  // namespace coop
