// Hawks fly over everything: after a chicken that is in range, and otherwise home.
#include "game/paths.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

/// A hawk leaves a chicken that has just returned alone, so that it cannot sit on the start and take every life.
void move_hawk(const Tick& tick, ThingId id) {
    const Thing& hawk = tick.level.things[id];
    const Vec to_chicken = tick.box(chicken_id).centre() - tick.box(id).centre();
    const bool chasing = tick.state.chicken.invulnerable_ticks == 0 && length(to_chicken) <= hawk.range;
    Body& body = tick.body(id);
    body.velocity = at_most(chasing ? to_chicken : hawk.box.corner() - body.corner, hawk.speed);
}

void move_hawks(const Tick& tick) {
    for (const ThingId id : tick.level.ids(Kind::Hawk)) {
        if (is_live(tick.state, id)) move_hawk(tick, id);
    }
}

}  // namespace

const Behaviour behaviour::hawk{.move = move_hawks,
                                .resolve = go_straight,
                                .touched = touch_enemy,
                                .touch_order = TouchOrder::Hazard,
                                .struck = hit_enemy};

}  // namespace coop
