#include "game/edges.hpp"

#include "game/obstacles.hpp"

namespace coop {
namespace {

/// Enough for the speed limit in a level 4 px wide. Beyond that the edge acts as a wall for the rest of the tick.
constexpr int most_wraps = 512;

}  // namespace

void add_edges(Box area, Box near, std::vector<Obstacle>& obstacles) {
    const Box span = grown(near, pixel);
    const auto add = [&](Box wall) {
        if (overlaps(wall, near)) obstacles.push_back({{wall}, nothing});
    };
    add({area.left() - pixel, span.y, pixel, span.h});
    add({area.right(), span.y, pixel, span.h});
    add({span.x, area.top() - pixel, span.w, pixel});
    add({span.x, area.bottom(), span.w, pixel});
}

bool wrap_at_edge(MoveAndSlide& move, const Hit& hit) {
    const Tick& tick = move.tick;
    if (hit.obstacle.id != nothing || tick.level.edges != Edges::Wrap || move.wraps == most_wraps) return false;
    const Vec shift = along(hit.axis, -hit.direction * tick.level.bounds.size()[hit.axis]);
    const Segment opposite{move.segment.origin + shift, move.segment.motion, hit.enter};
    look_along(move, opposite);
    const bool taken = std::ranges::any_of(tick.scratch.obstacles, [&](const Obstacle& solid) {
        const std::optional<SweepHit> overlap = sweep(opposite, solid.path);
        return overlap && overlap->already && !solid.one_way;
    });
    if (taken) {
        look_along(move, move.segment);
        return false;
    }
    ++move.wraps;
    move.turn(opposite);
    if (move.id == chicken_id) tick.report(Happened::Wrapped, nothing, shift);
    return true;
}

bool hits_the_pit(const Level& level, const Hit& hit) {
    return hit.obstacle.id == nothing && level.edges == Edges::Pit && hit.axis == Axis::Y && hit.direction > 0;
}

bool is_in_the_pit(const Tick& tick, ThingId id) {
    return tick.level.edges == Edges::Pit && tick.box(id).top() >= tick.level.bounds.bottom();
}

void drop_fallen_enemies(const Tick& tick) {
    if (tick.level.edges != Edges::Pit) return;
    for (ThingId id = chicken_id + 1; id < tick.level.movers_end; ++id) {
        if (has(tick.level.kind_of(id), KeptOut) && is_in_the_pit(tick, id)) set_live(tick.state, id, false);
    }
}

}  // namespace coop
