#include "app/reload.hpp"

namespace coop {

State carried_over(const Level& old_level, const State& old_state, const Level& level) {
    State state = start(level);
    const Box old_box = box_of(old_level, old_state, first_chicken);
    Box box = centred_on(level.chicken().box, old_box);
    box.y = old_box.bottom() - box.h;  // If the chicken has changed size, its feet stay where they were.
    const auto in_the_way = [&](const Thing& thing) {
        return has(thing.kind, Solid | Hurts) && !has(thing.kind, Moves) && thing.open == 0 && overlaps(thing.box, box);
    };
    const bool fits = contains(roaming_area(level, box.size()), box) && std::ranges::none_of(level.things, in_the_way);
    if (old_state.status != Status::Playing || !fits) return state;

    state.bodies[first_chicken] = {box.corner(),
                                   level.mode == old_level.mode ? old_state.bodies[first_chicken].velocity : Vec{}};
    state.players[0].heading = old_state.players[0].heading;
    state.players[0].knock = {};
    state.players[0].invulnerable_ticks =
        level.tuning.respawn_grace;  // Enemies are back at their starts, perhaps right here.
    for (const ThingId id : level.ids(Kind::Teleporter)) {
        if (overlaps(level.things[id].box, box)) state.players[0].sleeping_teleporter = id;
    }
    state.players[0].held = old_state.players[0].held;
    return state;
}

}  // namespace coop
