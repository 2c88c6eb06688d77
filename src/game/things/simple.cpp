// The kinds whose whole behaviour is a few lines.
#include "game/goals.hpp"
#include "game/movement/move_and_slide.hpp"
#include "game/parts/train.hpp"

namespace coop {
namespace {

Outcome add_a_life(const Tick& tick, Player&, const Touch&) {
    ++tick.state.lives;
    return Outcome::CarryOn;
}

Outcome cost_a_life(const Tick&, Player&, const Touch&) { return Outcome::Hurt; }

Outcome enter_exit(const Tick& tick, Player& player, const Touch& touch) {
    bank_train(tick, player, touch.id);
    return exit_is_open(tick.level, tick.state) ? Outcome::Win : Outcome::CarryOn;
}

Surface mud(const Thing& puddle) { return {.slow = puddle.slow}; }

Surface gust(const Thing& wind) { return {.push = along(axis_of(wind.facing), sign_of(wind.facing) * wind.power)}; }

// ---- Lifts and saws keep to their timetables, whatever is in the way.

template <Kind Which>
void keep_to_timetable(const Tick& tick) {
    for (const ThingId id : tick.level.ids(Which)) {
        Body& body = tick.body(id);
        const Vec due = place_on_route(tick.level, id, tick.state.tick).corner();
        // One that has yet to spawn keeps time unseen, so that it appears on its route.
        if (!is_live(tick.state, id)) body.corner = due;
        body.velocity = due - body.corner;
    }
}

/// It passes through a chicken that is idle after a respawn, since putting that back would not get it away.
Outcome touch_saw(const Tick&, Player& player, const Touch&) {
    return player.idle_since_respawn ? Outcome::CarryOn : Outcome::Hurt;
}

// ---- Teleporters.

Outcome touch_teleporter(const Tick& tick, Player& player, const Touch& touch) {
    if (player.hovering) player.sleeping_teleporter = touch.id;
    const ThingId sleeper = player.sleeping_teleporter, partner = tick.level.partner_of(touch.id);
    // A chicken that has arrived covering both ends must not be sent back to the same spot for ever.
    const bool works = partner != nothing && is_live(tick.state, partner) && touch.id != sleeper &&
                       !(partner == sleeper && touch.initial_overlap);
    return works ? Outcome::Teleport : Outcome::CarryOn;
}

/// The one that a chicken arrived at sleeps until it has been left.
void wake_teleporters(const Tick& tick) {
    for (Player& player : tick.state.players) {
        ThingId& sleeper = player.sleeping_teleporter;
        if (sleeper != nothing && !overlaps(tick.box(player.id), tick.box(sleeper))) sleeper = nothing;
    }
}

}  // namespace

const Behaviour behaviour::none{};
const Behaviour behaviour::heart{.touched = add_a_life};
const Behaviour behaviour::spikes{.touched = cost_a_life, .touch_order = TouchOrder::Hazard};
const Behaviour behaviour::exit{.touched = enter_exit, .touch_order = TouchOrder::Exit};
const Behaviour behaviour::puddle{.touch_order = TouchOrder::Trigger, .surface = mud};
const Behaviour behaviour::wind{.surface = gust};
const Behaviour behaviour::lift{.move = keep_to_timetable<Kind::Lift>, .resolve = go_straight};
const Behaviour behaviour::saw{.move = keep_to_timetable<Kind::Saw>,
                               .resolve = go_straight,
                               .touched = touch_saw,
                               .touch_order = TouchOrder::Hazard};
const Behaviour behaviour::teleporter{
    .finish = wake_teleporters, .touched = touch_teleporter, .touch_order = TouchOrder::Teleporter};

}  // namespace coop
