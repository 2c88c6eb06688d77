#include "app/reload.hpp"

namespace coop {

State carried_over(const Level& old_level, const State& old_state, const Level& level) {
    State state = start(level);
    const Box old_box = box_of(old_level, old_state, chicken_id);
    Box box = centred_on(level.things[chicken_id].box, old_box);
    box.y = old_box.bottom() - box.h;  // If the chicken has changed size, its feet stay where they were.
    const auto in_the_way = [&](const Thing& thing) {
        return has(thing.kind, Solid | Hurts) && !has(thing.kind, Moves) && thing.open == 0 && overlaps(thing.box, box);
    };
    const bool fits = contains(roaming_area(level, box.size()), box) && std::ranges::none_of(level.things, in_the_way);
    if (old_state.status != Status::Playing || !fits) return state;

    state.bodies[chicken_id] = {box.corner(),
                                level.mode == old_level.mode ? old_state.bodies[chicken_id].velocity : Vec{}};
    state.chicken.heading = old_state.chicken.heading;
    state.chicken.knock = {};
    state.chicken.invulnerable_ticks =
        level.tuning.return_grace;  // Enemies are back at their starts, perhaps right here.
    for (const ThingId id : level.ids(Kind::Teleporter)) {
        if (overlaps(level.things[id].box, box)) state.chicken.sleeping_teleporter = id;
    }
    state.held = old_state.held;
    return state;
}

}  // namespace coop
