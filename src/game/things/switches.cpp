// Switches turn their colours on and off, and gates follow their colours and the score.
#include "game/behaviour.hpp"
#include "game/parts/presence.hpp"

namespace coop {
namespace {

/// A colour changes once a tick at most, so two switches that are crossed together do not cancel.
void flip(const Tick& tick, Player& by, ThingId id) {
    const Thing& thing = tick.level.things[id];
    const std::uint32_t bit = 1U << thing.colour;
    if ((tick.scratch.flipped_colours & bit) != 0) return;
    tick.scratch.flipped_colours |= bit;

    // The last switch used has the say, so any other of its colour stops counting down.
    for (ThingState& other : tick.state.thing_states) {
        const Thing& timed = tick.level.things[other.id];
        if (timed.kind == Kind::Switch && timed.colour == thing.colour) other.timer = 0;
    }
    if (thing.time > 0) edit_state_of(tick.state, id).timer = thing.time;
    tick.state.colours_on = thing.time > 0 ? tick.state.colours_on | bit : tick.state.colours_on ^ bit;
    tick.report(by, Happened::Flipped, id);
}

void run_out(const Tick& tick, ThingId id) {
    tick.state.colours_on &= ~(1U << tick.level.things[id].colour);
    tick.report(Happened::Flipped, id);
}

bool began_the_tick_on(const Tick& tick, const Player& player, ThingId id) {
    return overlaps(tick.scratch.movers[player.id].from, tick.box(id));
}

Outcome enter_switch(const Tick& tick, Player& player, const Touch& touch) {
    if (!touch.initial_overlap || !began_the_tick_on(tick, player, touch.id)) flip(tick, player, touch.id);
    return Outcome::CarryOn;
}

/// Arriving on a switch by teleporter is entering it too. A respawn is not.
void enter_by_teleporter(const Tick& tick) {
    for (Player& player : tick.state.players) {
        const auto teleported = [&](const Event& event) {
            return event.what == Happened::Teleported && event.player == player.id;
        };
        if (std::ranges::none_of(tick.scratch.events, teleported)) continue;
        for (const ThingId id : tick.level.ids(Kind::Switch)) {
            if (overlaps(tick.box(player.id), tick.box(id)) && !began_the_tick_on(tick, player, id))
                flip(tick, player, id);
        }
    }
}

void allow_flips(const Tick& tick) { tick.scratch.flipped_colours = 0; }

void start_gates(const Level& level, State& state) {
    for (const ThingId id : level.ids(Kind::Gate)) set_live(state, id, level.things[id].open == 0);
}

void move_gates(const Tick& tick) {
    for (const ThingId id : tick.level.ids(Kind::Gate)) {
        const bool shut = is_due_to_shut(tick.state, tick.level.things[id]);
        if (shut == is_live(tick.state, id)) continue;
        shut ? try_to_reappear(tick, id) : vanish(tick, id);
    }
}

}  // namespace

const Behaviour behaviour::colour_switch{.move = allow_flips,
                                         .finish = enter_by_teleporter,
                                         .touched = enter_switch,
                                         .touch_order = TouchOrder::Trigger,
                                         .struck = flip,
                                         .timer_ended = run_out};
const Behaviour behaviour::gate{.start = start_gates, .move = move_gates};

}  // namespace coop
