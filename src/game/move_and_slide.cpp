// The main line. Each special case is a named step in a file of its own.
#include "game/move_and_slide.hpp"

#include "game/carry.hpp"
#include "game/obstacles.hpp"
#include "game/paths.hpp"
#include "game/push_out.hpp"
#include "game/squeeze.hpp"

namespace coop {

MoveAndSlide::MoveAndSlide(const Tick& tick, MoverIndex mover)
    : tick(tick),
      mover(mover),
      id(tick.scratch.movers[mover].id),
      kind(tick.level.kind_of(id)),
      segment{tick.scratch.movers[mover].from, tick.scratch.movers[mover].wanted},
      area(roaming_area(tick.level, segment.origin.size())) {
    // A pulled coin or an egg may be partly beyond an edge or in a wall: it is only kept from going further.
    if (!has(kind, KeptOut)) area = hull(area, segment.origin);
    begin_path(tick.scratch, mover, tick_start);
    gather_obstacles(*this);
    if (has(kind, KeptOut)) push_out_if_inside(*this);
    if (has(kind, Rides)) ride_lift(*this);
}

MoveAndSlide::MoveAndSlide(const Tick& tick, MoverIndex mover, Segment rest)
    : tick(tick),
      mover(mover),
      id(tick.scratch.movers[mover].id),
      kind(tick.level.kind_of(id)),
      segment(rest),
      area(hull(roaming_area(tick.level, rest.origin.size()), box_at(rest, rest.begin))) {
    begin_path(tick.scratch, mover, rest.begin);
    gather_obstacles(*this);
    look_along(*this, segment);
}

bool MoveAndSlide::slide_along(const Hit& hit) {
    if (is_squeezed(*this, hit)) {
        stop_at(hit.enter);
        return false;
    }
    last_hit[static_cast<std::size_t>(hit.axis)] = static_cast<const SweepHit&>(hit);
    turn(slide(segment, hit));
    return true;
}

void MoveAndSlide::turn(Segment next) {
    if (segment.begin < next.begin) {
        tick.scratch.segments.push_back({segment.origin, segment.motion, segment.begin, next.begin});
    }
    segment = next;
    look_along(*this, segment);
}

void MoveAndSlide::finish() {
    end_path(tick, mover, segment);
    if (lift_near && has(kind, KeptOut)) escape_lifts(*this);
}

}  // namespace coop
