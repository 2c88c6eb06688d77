// An egg flies straight until it strikes something or its time is up.
#include "game/broad_phase.hpp"
#include "game/movement/move_and_slide.hpp"

namespace coop {
namespace {

/// The first thing on `segment` that is not solid and yet stops eggs, or `nothing`, and when it is met.
std::pair<TickFraction, ThingId> first_target(const Tick& tick, const Segment& segment) {
    std::pair first(tick_end, nothing);
    const auto consider = [&](ThingId id) {
        if (!has(tick.level.kind_of(id), StopsEggs) || !is_live(tick.state, id)) return;
        const std::optional<SweepHit> hit = sweep_against(tick, segment, id);
        // An egg thrown from on top of a switch has not entered it.
        if (hit && (!hit->initial_overlap || has(tick.level.kind_of(id), Enemy)))
            first = std::min(first, {hit->enter, id});
    };
    std::ranges::for_each(tick.scratch.candidates, consider);
    std::ranges::for_each(tick.scratch.displaced, consider);
    return first;
}

void resolve_egg(const Tick& tick, MoverIndex mover) {
    Motion motion(tick, mover);
    Egg& egg = tick.state.eggs[motion.id - tick.level.things.size()];
    Player& thrower = tick.state.players[egg.thrower];
    bool broken = overlapped(tick, motion.segment.origin, Solid, Moves).has_value();
    const auto strike = [&](ThingId id) {
        broken = true;
        if (id != nothing) call(behaviour_of(tick, id).struck, tick, thrower, id);
    };

    const auto cross = [&](const Segment& stretch, const std::optional<Hit>&) {
        const auto [when, target] = broken ? std::pair(stretch.begin, nothing) : first_target(tick, stretch);
        if (target != nothing) strike(target);
        if (!broken) return Response::CarryOn;
        motion.stop_at(when);  // So that it knocks no chicken beyond what broke it.
        return Response::Stop;
    };
    move_and_slide(motion, cross, [&](const Hit& hit) {
        each_hit_with(motion, hit, strike);
        motion.stop_at(hit.enter);
        return Response::Stop;
    });

    egg.ticks_left = broken ? 0 : egg.ticks_left - 1;
    if (!broken) return;
    tick.report(thrower, Happened::EggBroke);
    tick.scratch.events.back().box = tick.box(motion.id);
}

}  // namespace

const Behaviour behaviour::egg{.resolve = resolve_egg};

}  // namespace coop
