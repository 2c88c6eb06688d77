// The kinds whose whole behaviour is a line or two.
#include "game/behaviour.hpp"
#include "game/goals.hpp"

namespace coop {
namespace {

Outcome add_a_life(const Tick& tick, const Touch&) {
    ++tick.state.lives;
    return Outcome::CarryOn;
}

Outcome cost_a_life(const Tick&, const Touch&) { return Outcome::Hurt; }

Outcome enter_exit(const Tick& tick, const Touch&) {
    return exit_is_open(tick.level, tick.state) ? Outcome::Win : Outcome::CarryOn;
}

}  // namespace

const Behaviour behaviour::none{};
const Behaviour behaviour::heart{.touched = add_a_life};
const Behaviour behaviour::spikes{.touched = cost_a_life, .touch_order = TouchOrder::Hazard};
const Behaviour behaviour::exit{.touched = enter_exit, .touch_order = TouchOrder::Exit};

}  // namespace coop
