// A saw keeps to its timetable through anything, and hurts as spikes do.
#include "game/behaviour.hpp"
#include "game/paths.hpp"

namespace coop {
namespace {

void move_saws(const Tick& tick) {
    for (const ThingId id : tick.level.ids(Kind::Saw)) {
        Body& body = tick.body(id);
        const Vec due = place_on_route(tick.level, id, tick.state.tick).corner();
        // A latecomer keeps time unseen, so that it appears on its route.
        if (!is_live(tick.state, id)) body.corner = due;
        body.velocity = due - body.corner;
    }
}

/// It passes through a chicken that is left alone after a return, since putting that back would not get it away.
Outcome touch_saw(const Tick& tick, const Touch&) {
    return tick.state.chicken.left_alone ? Outcome::CarryOn : Outcome::Hurt;
}

}  // namespace

const Behaviour behaviour::saw{
    .move = move_saws, .resolve = go_straight, .touched = touch_saw, .touch_order = TouchOrder::Hazard};

}  // namespace coop
