// Doors and their keys.
#include "game/behaviour.hpp"

namespace coop {
namespace {

Outcome take_key(const Tick& tick, const Touch& touch) {
    tick.state.chicken.colours |= 1U << tick.level.things[touch.id].colour;
    return Outcome::CarryOn;
}

bool unlock(const Tick& tick, ThingId door) {
    if (!has_colour_of(tick.state.chicken.colours, tick.level.things[door])) return false;
    set_live(tick.state, door, false);
    tick.report(Happened::Opened, door);
    return true;
}

}  // namespace

const Behaviour behaviour::key{.touched = take_key};
const Behaviour behaviour::door{.gives_way = unlock};

}  // namespace coop
