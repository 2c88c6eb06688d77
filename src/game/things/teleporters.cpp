#include "game/things/teleporters.hpp"
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/push_out.hpp"

namespace coop {
namespace {

Outcome touch_teleporter(const Tick& tick, const Touch& touch) {
    if (tick.state.chicken.perched) tick.state.chicken.sleeping_teleporter = touch.id;
    const ThingId sleeper = tick.state.chicken.sleeping_teleporter, partner = tick.level.partner_of(touch.id);
    // A chicken that has arrived covering both ends must not be sent back to the same spot for ever.
    const bool works = partner != nothing && touch.id != sleeper && !(partner == sleeper && touch.already);
    return works ? Outcome::Teleport : Outcome::CarryOn;
}

/// The one that the chicken arrived at sleeps until it has been left.
void wake_teleporter(const Tick& tick) {
    ThingId& sleeper = tick.state.chicken.sleeping_teleporter;
    if (sleeper != nothing && !overlaps(tick.box(chicken_id), tick.box(sleeper))) sleeper = nothing;
}

}  // namespace

void teleport(const Tick& tick, ThingId from) {
    const ThingId to = tick.level.partner_of(from);
    const Box there = centred_on(tick.box(chicken_id), tick.box(to));
    tick.report(Happened::Teleported, from, there.corner() - tick.box(chicken_id).corner());
    tick.state.chicken.sleeping_teleporter = to;
    tick.state.chicken.grounded = false;
    tick.state.chicken.coyote_ticks = 0;
    visit_near(tick, there, [&](ThingId id) { call(behaviour_of(tick, id).gives_way, tick, id); });
    put_down(tick, chicken_id, there);
}

const Behaviour behaviour::teleporter{
    .finish = wake_teleporter, .touched = touch_teleporter, .touch_order = TouchOrder::Teleporter};

}  // namespace coop
