#include "game/squeeze.hpp"

#include "game/broad_phase.hpp"
#include "game/push_out.hpp"

namespace coop {

// A mover that slides along a lift takes on the lift's speed. So a second hit at that instant, from the other side,
// means that there is no room left.
bool is_squeezed(const MoveAndSlide& move, const Hit& hit) {
    const SweepHit& last = move.last_hit[static_cast<std::size_t>(hit.axis)];
    return last.direction == -hit.direction && last.enter == hit.enter;
}

void escape_lifts(const MoveAndSlide& move) {
    const Tick& tick = move.tick;
    const Box box = tick.box(move.id);
    const auto solids = [&](Box place) { return overlapped(tick, place, Solid); };
    if (!solids(box)) return;
    const Box room = room_around(tick, box, hull(roaming_area(tick.level, box.size()), box), Solid, Moves);
    const Box freed = box + way_out(box, room, solids);
    put_down(tick, move.id, contains(room, freed) ? freed : box);
}

}  // namespace coop
