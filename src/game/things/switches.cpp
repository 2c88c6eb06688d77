// Switches turn their colours on and off.
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"

namespace coop {
namespace {

/// A colour changes once a tick at most, so two switches that are crossed together do not cancel.
void flip(const Tick& tick, Player& by, ThingId id) {
    const Thing& thing = tick.level.things[id];
    const std::uint32_t bit = 1U << thing.colour;
    if (thing.hold != 0 || (tick.scratch.flipped_colours & bit) != 0) return;
    tick.scratch.flipped_colours |= bit;

    // The last switch used has the say, so any other of its colour stops counting down.
    for (ThingState& other : tick.state.thing_states) {
        const Thing& timed = tick.level.thing(other.id);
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

/// A colour with switches that must be held is on only while a chicken or a ball is in one of them.
void hold_switches(const Tick& tick) {
    const Level& level = tick.level;
    if (level.hold_colours == 0) return;
    std::array<ThingId, colour_names.size()> held_by_colour{};
    std::uint32_t held = 0;
    const auto press = [&](ThingId mover) {
        const Box box = tick.box(mover);
        visit_near(tick, box, [&](ThingId id) {
            const Thing& thing = level.thing(id);
            if (thing.hold == 0 || !overlaps(box, thing.box)) return;
            held |= 1U << thing.colour;
            ThingId& pressed = held_by_colour[static_cast<std::size_t>(thing.colour)];
            pressed = std::max(pressed, id);
        });
    };
    each_live(level, tick.state, Kind::Chicken, press);
    each_live(level, tick.state, Kind::Ball, press);

    std::uint32_t changed = (tick.state.colours_on & level.hold_colours) ^ held;
    tick.state.colours_on ^= changed;
    for (ThingId id = level.first(Kind::Switch); changed != 0 && id < level.end(Kind::Switch); ++id) {
        const Thing& thing = level.things[id];
        const ThingId pressed = held_by_colour[static_cast<std::size_t>(thing.colour)];
        if (thing.hold == 0 || !has_colour_of(changed, thing)) continue;
        changed &= ~(1U << thing.colour);
        tick.report(Happened::Flipped, pressed != 0 ? pressed : id);
    }
}

void finish_switches(const Tick& tick) {
    enter_by_teleporter(tick);
    hold_switches(tick);
}

}  // namespace

const Behaviour behaviour::colour_switch{.move = allow_flips,
                                         .finish = finish_switches,
                                         .touched = enter_switch,
                                         .touch_order = TouchOrder::Trigger,
                                         .struck = flip,
                                         .timer_ended = run_out};

}  // namespace coop
