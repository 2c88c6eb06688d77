// A bale is a wall until an egg or a dash hits it.
#include "game/behaviour.hpp"

namespace coop {
namespace {

void burst(const Tick& tick, ThingId id) { tick.vanish(id); }

bool burst_by_a_dash(const Tick& tick, ThingId id) {
    if (!is_dashing(tick.level, tick.state)) return false;
    burst(tick, id);
    return true;
}

}  // namespace

const Behaviour behaviour::bale{.gives_way = burst_by_a_dash, .struck = burst};

}  // namespace coop
