#include "game/parts/presence.hpp"

#include "game/broad_phase.hpp"
#include "game/parts/emitters.hpp"

namespace coop {
namespace {

/// How far a blinking thing is into its cycle in that tick.
std::int32_t blink_clock(const Thing& thing, std::int32_t tick) {
    return (std::max(tick, 1) - 1 + thing.phase) % (thing.blink_on + thing.blink_off);
}

/// A saw that the score brings waits as an enemy does. One on a clock or a switch must keep time.
bool waits_for_clearance(const Thing& thing) {
    return has(thing.kind, Enemy) || (has(thing.kind, Hurts) && has(thing.kind, Moves) && !is_optional(thing));
}

void go_away(const Tick& tick, ThingId id) {
    set_away(tick.state, id, true);
    tick.report(Happened::Vanished, id);
}

/// Returns false if it must wait for the chickens to leave.
bool come(const Tick& tick, ThingId id) {
    const Thing& thing = tick.level.thing(id);
    if (waits_for_clearance(thing) && overlaps_a_chicken(tick.level, tick.state, grown(tick.box(id), spawn_clearance)))
        return false;
    if (has(thing.kind, Solid)) {
        try_to_reappear(tick, id);
        return true;
    }
    set_away(tick.state, id, false);
    if (thing.after > 0 && !is_optional(thing)) ++tick.state.spawned;
    tick.report(Happened::Appeared, id);
    return true;
}

}  // namespace

bool is_due(const State& state, const Thing& thing) {
    if (state.score < thing.after || (thing.until > 0 && state.score >= thing.until)) return false;
    if ((~state.colours_on & bit_of_colour(thing.while_colour)) != 0) return false;
    if ((state.colours_on & bit_of_colour(thing.unless_colour)) != 0) return false;
    if (thing.blink_on > 0 && blink_clock(thing, state.tick) >= thing.blink_on) return false;
    return thing.kind != Kind::Gate || is_due_to_shut(state, thing);
}

std::int32_t ticks_until_blink(const Thing& thing, std::int32_t tick) {
    const std::int32_t clock = blink_clock(thing, tick);
    return (clock < thing.blink_on ? thing.blink_on : thing.blink_on + thing.blink_off) - clock;
}

void come_and_go(const Tick& tick) {
    const auto& [level, state, scratch, intents] = tick;
    bool line_is_held_up = false;
    const auto update = [&, &level = level, &state = state](ThingId id) {
        const Thing& thing = level.thing(id);
        if (!is_due(state, thing)) return is_live(state, id) ? go_away(tick, id) : void();
        if (!is_away(state, id) || (line_is_held_up && thing.after > 0)) return;
        line_is_held_up |= !come(tick, id) && level.follows(OldRule::SpawnsWaitInLine);
    };
    std::ranges::for_each(level.conditional, update);
    if (!level.emits_conditional) return;
    for (const Emitted& each : state.emitted) {
        if (each.id != nothing) update(each.id);
    }
}

void try_to_reappear(const Tick& tick, ThingId id) {
    set_away(tick.state, id, false);
    tick.scratch.reappearing.push_back(id);
}

// Each mover looks at what it was paired with. Asking the grid about each solid would be slow for many on each other.
void settle_reappearances(const Tick& tick) {
    Scratch& scratch = tick.scratch;
    if (scratch.reappearing.empty()) return;
    std::ranges::sort(scratch.reappearing);
    for (MoverIndex n = 0; n < scratch.paired_movers; ++n) {
        const Mover& mover = scratch.movers[n];
        if (!tick.level.has(mover.id, KeptOut)) continue;
        for (const ThingId id : scratch.near_to(n)) {
            if (std::ranges::binary_search(scratch.reappearing, id) && overlaps(mover.from, tick.box(id)))
                set_live(tick.state, id, false);
        }
    }
    for (const ThingId id : scratch.reappearing) {
        const Thing& thing = tick.level.things[id];
        if (is_live(tick.state, id)) {
            tick.report(Happened::Reappeared, id);
            continue;
        }
        if (is_conditional(thing)) set_away(tick.state, id, true);
        if (has(thing.kind, Reappears)) edit_state_of(tick.state, id).timer = 1;
    }
    scratch.reappearing.clear();
}

void spend(const Tick& tick, ThingId id) {
    set_live(tick.state, id, false);
    const Thing& thing = tick.level.thing(id);
    set_colour(tick.state, thing.sets);
    if (thing.emit != 0 && tick.level.emitter(thing.emit).every == 0) queue_burst(tick, thing.emit, id);
}

}  // namespace coop
