#include "game/obstacles.hpp"

#include "game/broad_phase.hpp"

namespace coop {

void gather_obstacles(MoveAndSlide& move) {
    Scratch& scratch = move.tick.scratch;
    const std::span<const ThingId> near = scratch.near_to(move.mover);
    scratch.candidates.assign(near.begin(), near.end());
    move.searched = scratch.boxes[move.mover];
    list_obstacles(move);
}

void look_along(MoveAndSlide& move, const Segment& segment) {
    const Box needed = grown(swept(segment), look_margin(move.tick.level, move.kind));
    if (contains(move.searched, needed)) return;
    Scratch& scratch = move.tick.scratch;
    const bool noted = !scratch.strays.empty() && scratch.strays.back() == move.id;
    if (has(move.kind, Enemy) && !noted) scratch.strays.push_back(move.id);
    move.searched = needed;
    scratch.candidates.clear();
    visit_near(move.tick, needed, [&](ThingId id) {
        if (id != move.id) scratch.candidates.push_back(id);
    });
    list_obstacles(move);
}

void list_obstacles(MoveAndSlide& move) {
    const auto& [level, state, scratch, intent] = move.tick;
    // Down drops the chicken through ledges, and a magnet pulls coins through ledges and lifts.
    const bool dropping = move.id == chicken_id && level.mode == Mode::Platform && intent.y > 0;
    const unsigned passed = has(move.kind, Pulled) ? OneWay | Moves : dropping ? OneWay : 0U;
    scratch.obstacles.clear();
    for (const ThingId id : scratch.candidates) {
        const Kind kind = level.kind_of(id);
        if (!has(kind, Solid | OneWay) || has(kind, passed) || !is_live(state, id)) continue;
        scratch.obstacles.push_back({path_of_solid(move.tick, id), id, has(kind, OneWay)});
        move.lift_near |= has(kind, Moves);
    }
    if (!contains(move.area, move.searched)) add_edges(move.area, move.searched, scratch.obstacles);
}

// Lifts are resolved before anything else, so their places in the state are already where they end the tick.
Segment path_of_solid(const Tick& tick, ThingId id) {
    if (id >= tick.level.bodies_end) return {tick.box(id)};
    const Vec motion = tick.body(id).velocity;
    return {tick.box(id) + (Vec{} - motion), motion};
}

}  // namespace coop
