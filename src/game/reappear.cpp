#include "game/reappear.hpp"

#include "game/broad_phase.hpp"

namespace coop {

void try_to_reappear(const Tick& tick, ThingId id) {
    set_live(tick.state, id, true);
    tick.scratch.reappearing.push_back(id);
}

void settle_reappearances(const Tick& tick) {
    for (const ThingId id : tick.scratch.reappearing) {
        if (overlapped(tick, tick.box(id), KeptOut)) {
            set_live(tick.state, id, false);
            edit_state_of(tick.state, id).timer = 1;
        } else {
            tick.report(Happened::Reappeared, id);
        }
    }
    tick.scratch.reappearing.clear();
}

}  // namespace coop
