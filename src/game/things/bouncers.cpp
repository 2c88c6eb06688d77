// Springs, bumpers and trampolines.
#include "game/behaviour.hpp"

namespace coop {
namespace {

bool is_on_its_face(const Thing& thing, const SweepHit& hit) {
    return hit.axis == axis_of(thing.facing) && hit.direction == -sign_of(thing.facing);
}

Bounce spring_bounce(const Thing& spring, const SweepHit& hit) {
    return is_on_its_face(spring, hit) ? Bounce{Bounce::How::Launch, spring.power} : Bounce{};
}

Bounce bumper_bounce(const Thing& bumper, const SweepHit&) { return {Bounce::How::Reverse, bumper.bounce}; }

Bounce trampoline_bounce(const Thing& trampoline, const SweepHit& hit) {
    return is_on_its_face(trampoline, hit) ? Bounce{Bounce::How::Boost} : Bounce{};
}

}  // namespace

const Behaviour behaviour::spring{.bounce = spring_bounce};
const Behaviour behaviour::bumper{.bounce = bumper_bounce};
const Behaviour behaviour::trampoline{.bounce = trampoline_bounce};

}  // namespace coop
