// A crumble's timer first counts down to its going, and then to its coming back.
#include "game/behaviour.hpp"
#include "game/reappear.hpp"

namespace coop {
namespace {

void crumble_away(const Tick& tick, ThingId id) {
    edit_state_of(tick.state, id).timer = tick.level.things[id].back;
    tick.vanish(id);
}

void crack(const Tick& tick, ThingId id) {
    if (!is_live(tick.state, id) || state_of(tick.state, id).timer > 0) return;
    const std::int32_t delay = tick.level.things[id].delay;
    if (delay == 0) return crumble_away(tick, id);
    edit_state_of(tick.state, id).timer = delay;
    tick.report(Happened::Cracked, id);
}

void go_or_come_back(const Tick& tick, ThingId id) {
    is_live(tick.state, id) ? crumble_away(tick, id) : try_to_reappear(tick, id);
}

}  // namespace

const Behaviour behaviour::crumble{.stopped_chicken = crack, .timer_ended = go_or_come_back};

}  // namespace coop
