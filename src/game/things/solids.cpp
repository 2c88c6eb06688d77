// The solids that do more than a wall: they bounce, open, burst or crumble. A gate only comes and goes: see
// parts/presence.hpp.
#include "game/behaviour.hpp"
#include "game/parts/presence.hpp"

namespace coop {
namespace {

// ---- Springs, bumpers and trampolines.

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

// ---- Doors, and their keys, which every player shares.

Outcome take_key(const Tick& tick, Player&, const Touch& touch) {
    for (Player& player : tick.state.players) player.colours |= 1U << tick.level.things[touch.id].colour;
    return Outcome::CarryOn;
}

bool unlock(const Tick& tick, Player& player, ThingId door) {
    if (!has_colour_of(player.colours, tick.level.things[door])) return false;
    set_live(tick.state, door, false);
    tick.report(player, Happened::Opened, door);
    return true;
}

// ---- A bale is a wall until an egg or a dash hits it.

void burst(const Tick& tick, Player& player, ThingId bale) {
    spend(tick, bale);
    tick.report(player, Happened::Vanished, bale);
}

bool burst_by_a_dash(const Tick& tick, Player& player, ThingId bale) {
    if (!is_dashing(tick.level, player)) return false;
    burst(tick, player, bale);
    return true;
}

// ---- A crumble's timer first counts down to its going, and then to its coming back.

void crumble_away(const Tick& tick, ThingId id) {
    edit_state_of(tick.state, id).timer = tick.level.things[id].back;
    if (tick.level.things[id].back == 0) tick.state.crumbled.push_back(id);
    set_live(tick.state, id, false);
    tick.report(Happened::Vanished, id);
}

void crack(const Tick& tick, Player& player, ThingId id) {
    if (!is_live(tick.state, id) || state_of(tick.state, id).timer > 0) return;
    const std::int32_t delay = tick.level.things[id].delay;
    if (delay == 0) return crumble_away(tick, id);
    edit_state_of(tick.state, id).timer = delay;
    tick.report(player, Happened::Cracked, id);
}

void go_or_come_back(const Tick& tick, ThingId id) {
    if (is_live(tick.state, id)) return crumble_away(tick, id);
    // One with conditions comes back by those.
    is_conditional(tick.level.things[id]) ? set_away(tick.state, id, true) : try_to_reappear(tick, id);
}

/// A bridge that never comes back would strand a chicken that has fallen off it. So what has gone since the last
/// checkpoint comes again, and what was about to go does not.
void mend_bridges(const Tick& tick) {
    if (tick.level.follows(OldRule::CrumbleStaysGone)) return;
    for (ThingState& kept : tick.state.thing_states) {
        const Thing& thing = tick.level.thing(kept.id);
        if (thing.kind == Kind::Crumble && thing.back == 0 && is_live(tick.state, kept.id)) kept.timer = 0;
    }
    for (const ThingId id : tick.state.crumbled) edit_state_of(tick.state, id).timer = 1;
    tick.state.crumbled.clear();
}

}  // namespace

const Behaviour behaviour::spring{.bounce = spring_bounce};
const Behaviour behaviour::bumper{.bounce = bumper_bounce};
const Behaviour behaviour::trampoline{.bounce = trampoline_bounce};
const Behaviour behaviour::key{.touched = take_key};
const Behaviour behaviour::door{.gives_way = unlock};
const Behaviour behaviour::bale{.gives_way = burst_by_a_dash, .struck = burst};
const Behaviour behaviour::crumble{.respawn = mend_bridges, .stopped_chicken = crack, .timer_ended = go_or_come_back};

}  // namespace coop
