// An egg flies straight until it strikes something or its time is up.
#include "game/behaviour.hpp"
#include "game/broad_phase.hpp"
#include "game/obstacles.hpp"
#include "game/paths.hpp"

namespace coop {
namespace {

/// The first thing on `segment` that is not solid and yet stops eggs, or `nothing`.
ThingId first_target(const Tick& tick, const Segment& segment) {
    std::pair first(tick_end, nothing);
    const auto consider = [&](ThingId id) {
        if (!has(tick.level.kind_of(id), StopsEggs) || !is_live(tick.state, id)) return;
        const std::optional<SweepHit> hit = sweep_against(tick, segment, id);
        // An egg thrown from on top of a switch has not entered it.
        if (hit && (!hit->already || has(tick.level.kind_of(id), Enemy))) first = std::min(first, {hit->enter, id});
    };
    std::ranges::for_each(tick.scratch.candidates, consider);
    std::ranges::for_each(tick.scratch.strays, consider);
    return first.second;
}

/// Returns true if the egg struck something.
bool fly_egg(MoveAndSlide& move) {
    const Tick& tick = move.tick;
    const auto strike = [&](ThingId id) {
        if (id != nothing) call(behaviour_of(tick, id).struck, tick, id);
    };
    if (overlapped(tick, move.segment.origin, Solid, Moves)) return true;
    for (;;) {
        const std::optional<Hit> hit = move.next_hit();
        const ThingId target = first_target(tick, move.segment_until(hit));
        strike(target);
        if (!hit) return target != nothing;
        if (target == nothing && wrap_at_edge(move, *hit)) continue;
        if (target == nothing) each_hit_with(move, *hit, strike);
        move.stop_at(hit->enter);
        return true;
    }
}

void resolve_egg(const Tick& tick, MoverIndex mover) {
    MoveAndSlide move(tick, mover);
    const bool broken = fly_egg(move);
    move.finish();
    std::int32_t& ticks_left = tick.state.eggs[move.id - tick.level.things.size()].ticks_left;
    ticks_left = broken ? 0 : ticks_left - 1;
    if (broken) tick.scratch.events.push_back({Happened::EggBroke, nothing, tick.box(move.id), tick.box(chicken_id)});
}

}  // namespace

const Behaviour behaviour::egg{.resolve = resolve_egg};

}  // namespace coop
