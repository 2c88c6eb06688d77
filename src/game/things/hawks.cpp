// Hawks fly over everything: after a chicken that is in range, and otherwise home or along a route.
#include "game/movement/move_and_slide.hpp"
#include "game/parts/attacks.hpp"
#include "game/parts/rivals.hpp"
#include "game/things/enemies.hpp"

namespace coop {
namespace {

constexpr std::int32_t launch_ticks = 15;

/// An angry hawk runs its timetable fast. One that a chase or a daze has made late hurries to catch up.
Vec velocity_on_route(const Tick& tick, ThingId id, Fixed pace) {
    const std::int64_t clock = std::int64_t{tick.state.tick} * pace / tick.level.thing(id).speed;
    return at_most(place_on_route(tick.level, id, clock).corner() - tick.body(id).corner,
                   std::min(max_speed, 2 * pace));
}

/// A hawk leaves a chicken that has just respawned alone, so that it cannot sit on the start and take every life.
Vec hawk_velocity(const Tick& tick, ThingId id) {
    if (is_dazed(tick.level, tick.state, id)) return {};
    // An emitted hawk first flies the way that it was sent, so that a flock spreads out.
    if (is_emitted(id) && find_emitted(tick.state, id)->age < launch_ticks) return tick.body(id).velocity;
    const Thing& hawk = tick.level.thing(id);
    const Fixed pace = pace_of(tick, id);
    const Player& prey = prey_of(tick.level, tick.state, id);
    const Vec to_chicken = tick.box(prey.id).centre() - tick.box(id).centre();
    const bool spared = prey.invulnerable_ticks > 0 || tick.state.fright > 0 || (hawk.lurks != 0 && prey.streak > 0);
    if (!spared && length(to_chicken) <= hawk.range) return at_most(to_chicken, pace);
    if (period_of(tick.level, id) > 1) return velocity_on_route(tick, id, pace);
    return is_emitted(id) ? Vec{} : at_most(hawk.box.corner() - tick.body(id).corner, pace);
}

void move_hawks(const Tick& tick) {
    each_live(tick.level, tick.state, Kind::Hawk, [&](ThingId id) {
        if (!move_attacker(tick, id)) tick.body(id).velocity = hawk_velocity(tick, id);
    });
}

void resolve_hawk(const Tick& tick, MoverIndex mover) {
    if (!resolve_attacker(tick, mover)) go_straight(tick, mover);
}

}  // namespace

const Behaviour behaviour::hawk{.move = move_hawks,
                                .resolve = resolve_hawk,
                                .touched = touch_enemy,
                                .touch_order = TouchOrder::Hazard,
                                .struck = hit_enemy};

}  // namespace coop
