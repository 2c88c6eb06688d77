#include "game/paths.hpp"

#include <utility>

namespace coop {

void begin_path(Scratch& scratch, MoverIndex mover, TickFraction from) {
    Mover& moving = scratch.movers[mover];
    const std::uint32_t old = std::exchange(moving.first_segment, static_cast<std::uint32_t>(scratch.segments.size()));
    for (std::uint32_t n = old; n < moving.end_segment && scratch.segments[n].begin < from; ++n) {
        Segment kept = scratch.segments[n];
        kept.end = std::min(kept.end, from);
        scratch.segments.push_back(kept);
    }
}

void end_path(const Tick& tick, MoverIndex mover, const Segment& last) {
    Mover& moving = tick.scratch.movers[mover];
    tick.scratch.segments.push_back(last);
    moving.end_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
    tick.body(moving.id).corner = box_at(last, tick_end).corner();
}

void go_straight(const Tick& tick, MoverIndex mover) {
    Mover& moving = tick.scratch.movers[mover];
    moving.first_segment = static_cast<std::uint32_t>(tick.scratch.segments.size());
    moving.end_segment = moving.first_segment + 1;
    Segment& segment = tick.scratch.segments.emplace_back();
    segment.origin = moving.from;
    segment.motion = moving.wanted;
    tick.body(moving.id).corner = moving.from.corner() + moving.wanted;
}

std::optional<SweepHit> sweep_against(const Tick& tick, const Segment& segment, ThingId id) {
    const Scratch& scratch = tick.scratch;
    const bool moved = id < scratch.mover_of.size() && scratch.mover_of[id] != nothing;
    if (!moved) return sweep(segment, Segment{tick.box(id)});
    return sweep({&segment, 1}, scratch.path(scratch.movers[scratch.mover_of[id]]));
}

}  // namespace coop
