#include "game/returns.hpp"
#include "game/tick.hpp"

namespace coop {

void input(Tick& tick, Keys keys) {
    const auto held = [&](Keys key) { return (keys & key) != 0; };
    const auto pressed = [&](Keys key) { return held(key) && (tick.state.held & key) == 0; };

    Intent& intent = tick.intent;
    intent.x = int{held(key::right)} - int{held(key::left)};
    intent.y = int{held(key::down)} - int{held(key::up)};
    intent.action_pressed = pressed(key::action);
    intent.jump_held = held(key::action) || intent.y < 0;
    intent.jump_pressed = intent.action_pressed || (pressed(key::up) && intent.y < 0);
    tick.state.held = keys;
    if (keys != key::none && !is_held(tick.state.chicken)) end_return(tick.state.chicken);
}

}  // namespace coop
