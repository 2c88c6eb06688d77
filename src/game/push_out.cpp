#include "game/push_out.hpp"

#include "game/broad_phase.hpp"
#include "game/obstacles.hpp"

namespace coop {
namespace {

void report_push(const Tick& tick, Box from, Box to) {
    from = kept_within(from, roaming_area(tick.level, from.size()));
    visit_near(tick, from, [&](ThingId id) {
        if (has(tick.level.kind_of(id), Solid) && overlaps(from, tick.box(id))) {
            tick.report(Happened::PushedOut, id, to.corner() - from.corner());
        }
    });
}

/// The hull of the solids that `place` overlaps, with lifts where they began the tick.
std::optional<Box> solids_at_tick_start(const Tick& tick, Box place) {
    std::optional<Box> all;
    visit_near(tick, place, [&](ThingId id) {
        if (!has(tick.level.kind_of(id), Solid)) return;
        if (const Box solid = path_of_solid(tick, id).origin; overlaps(place, solid)) take_in(all, solid);
    });
    return all;
}

}  // namespace

void push_out_if_inside(MoveAndSlide& move) {
    const Tick& tick = move.tick;
    const Box from = move.segment.origin;
    const auto inside = [&](const Obstacle& solid) { return !solid.one_way && overlaps(from, solid.path.origin); };
    if (contains(move.area, from) && std::ranges::none_of(tick.scratch.obstacles, inside)) return;

    move.segment.origin = pushed_out(tick.level, from, [&](Box place) { return solids_at_tick_start(tick, place); });
    if (move.id == chicken_id) report_push(tick, from, move.segment.origin);
    move.area = hull(move.area, move.segment.origin);
    look_along(move, move.segment);
    list_obstacles(move);
}

void put_down(const Tick& tick, ThingId id, Box box) {
    const Box freed = pushed_out(tick.level, box, [&](Box place) { return overlapped(tick, place, Solid); });
    tick.body(id).corner = box.corner();
    if (id == chicken_id) report_push(tick, box, freed);
    tick.body(id).corner = freed.corner();
}

}  // namespace coop
